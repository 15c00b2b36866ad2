{ Does from inside what is costly from outside on Windows: it reports the program's time and memory,
  and has whatever the program starts end with it. The names and layouts are those of Windows's API. }
unit Tapete_Windows;
{$mode objfpc}{$H-}{$R-}{$Q-}{$S-}{$packrecords 8}{$calling stdcall}

interface

{ No report is written between these two calls, so none lands inside a long message. }
procedure HoldReports;
procedure ReleaseReports;

implementation

const
  Kernel = 'kernel32';
  ExtendedLimitInformation = 9;
  KillOnJobClose = $2000;
  ReportMilliseconds = 50;

type
  TBasicLimits = record
    Times: array[1..2] of Int64;
    Flags: DWord;
    WorkingSets: array[1..2] of PtrUInt;
    Processes: DWord;
    Affinity: PtrUInt;
    Classes: array[1..2] of DWord
  end;
  TLimits = record
    Basic: TBasicLimits;
    Transfers: array[1..6] of Int64;
    Memory: array[1..4] of PtrUInt
  end;
  TMemoryCounters = record
    Size, PageFaults: DWord;
    PeakWorkingSet, WorkingSet: PtrUInt;
    Others: array[1..6] of PtrUInt
  end;

function GetCurrentProcess: THandle; external Kernel;
function CreateJobObjectW(Security, Name: Pointer): THandle; external Kernel;
function SetInformationJobObject(Job: THandle; Kind: LongInt; var Limits; Size: DWord): LongBool; external Kernel;
function AssignProcessToJobObject(Job, Process: THandle): LongBool; external Kernel;
function GetProcessTimes(Process: THandle; out Created, Ended, InSystem, InUser: Int64): LongBool; external Kernel;
function K32GetProcessMemoryInfo(Process: THandle; var Counters; Size: DWord): LongBool; external Kernel;
function CreateThread(Security: Pointer; Stack: PtrUInt; Start, Argument: Pointer; Flags: DWord; Id: Pointer): THandle; external Kernel;
function WriteFile(Target: THandle; const Bytes; Count: DWord; out Written: DWord; Overlap: Pointer): LongBool; external Kernel;
procedure Sleep(Milliseconds: DWord); external Kernel;

var
  Channel: THandle;
  Turn: TRTLCriticalSection;

procedure HoldReports;
begin
  EnterCriticalSection(Turn)
end;

procedure ReleaseReports;
begin
  LeaveCriticalSection(Turn)
end;

{ It uses short strings alone, since Tapete_Heap would charge the student with what it allocated. }
function ReportForEver(Unused: Pointer): DWord;
var
  Created, Ended, InSystem, InUser: Int64;
  Counters: TMemoryCounters;
  Time, Bytes, Line: ShortString;
  Written: DWord;
begin
  Counters := Default(TMemoryCounters);
  repeat
    Sleep(ReportMilliseconds);
    if not GetProcessTimes(GetCurrentProcess, Created, Ended, InSystem, InUser) then Exit(0);
    K32GetProcessMemoryInfo(GetCurrentProcess, Counters, SizeOf(Counters));
    Str(InSystem + InUser, Time);
    Str(Counters.WorkingSet, Bytes);
    { Windows counts in ten-millionths of a second. }
    Line := #30'{"usage":{"seconds":' + Time + 'e-7,"bytes":' + Bytes + '}}'#10;
    HoldReports;
    WriteFile(Channel, Line[1], Length(Line), Written, nil);
    ReleaseReports
  until False
end;

{ Windows ends all of a job's processes when this one, its owner, ends. }
procedure JoinJob;
var
  Job: THandle;
  Limits: TLimits;
begin
  Limits := Default(TLimits);
  Limits.Basic.Flags := KillOnJobClose;
  Job := CreateJobObjectW(nil, nil);
  SetInformationJobObject(Job, ExtendedLimitInformation, Limits, SizeOf(Limits));
  AssignProcessToJobObject(Job, GetCurrentProcess)
end;

initialization
  JoinJob;
  Channel := StdOutputHandle;
  InitCriticalSection(Turn);
  CreateThread(nil, 0, @ReportForEver, nil, 0, nil)
end.
