import { describe, expect, it } from "vitest";
import { HAS_PASCAL } from "../../../config/toolchains.js";
import { markOneChange } from "./one-change.js";
import { edited, FULL_MARKS, marked, partsOf, solution, starter } from "./work.js";

const CORRECT = solution("solitaire");
const cov = (...changes) => edited(CORRECT, "UPiCov.pas", ...changes);
const cop = (...changes) => edited(CORRECT, "UPiCop.pas", ...changes);
const solit = (...changes) => edited(CORRECT, "solit.pas", ...changes);
const mark = (files) => marked("solitaire", files);

const NO_WRAP = ["i Mod MAX + 1", "i + 1"];
const END = "Or Cola_Vacia(que)";
const NAMES =
  "Const Nombres: Array[1..12] of String[7] = ('as', 'dos', 'tres', 'cuatro', 'cinco', 'seis', 'siete', 'ocho', 'nueve', 'sota', 'caballo', 'rey');";
// prettier-ignore
const IN_WORDS = ["Procedure Inicia", `${NAMES} $&`, "Write(c.NumCarta,", "Write(Nombres[c.NumCarta],", "c.NumCarta: 3", "Nombres[c.NumCarta]: 8"];
const GAME = /(?<=Randomize;)[^]*(?=END\.)/;
const SILENT_GAMES =
  "For n := 1 To 300 Do Begin Mezclar_Baraja(bar); Crear_Cola(que); Encola_Baraja(que, bar); For p := 1 To NumPalos Do Crear_Pila(maz[p]); While Not Cola_Vacia(que) Do Paso End;";
const withHelper = (files) =>
  edited(
    edited(
      files,
      "UPiCov.pas",
      "IMPLEMENTATION",
      "Procedure Titulo;\nIMPLEMENTATION\nProcedure Titulo; Begin WriteLn('Solitario') End;",
    ),
    "solit.pas",
    "ClrScr;",
    "ClrScr; Titulo;",
  );

// prettier-ignore
describe.skipIf(!HAS_PASCAL)("a correct solitaire lab", () => {
  it.each([
    ["a count, and Result", cov("Ini, Fin: 0..MAX;", "$& n: Integer;", "que.Fin := 1", "$&; que.n := 0", "Cola_Vacia := que.Ini = que.Fin", "Result := que.n = 0", "Siguiente(que.Fin) = que.Ini", "que.n = MAX", "Encolar := True", "Inc(que.n); $&", "Desencolar := True", "Dec(que.n); $&")],
    ["Turbo Pascal's short headers, and Ini before the first card", cov(/(IMPLEMENTATION[^]*)Function Apilar\(.*/, "$1Function Apilar;", "que.Ini := 1; que.Fin := 1", "que.Ini := MAX; que.Fin := MAX", "que.Info[que.Fin] := x", "que.Info[Siguiente(que.Fin)] := x", "x := que.Info[que.Ini]", "x := que.Info[Siguiente(que.Ini)]")],
    ["a header node, and messages that wait for a key", cop("U_Tipo;", "Crt, U_Tipo;", "que.Ini := Nil; que.Fin := Nil", "New(que.Ini); que.Fin := que.Ini", "Cola_Vacia := que.Ini = Nil", "Cola_Vacia := que.Ini = que.Fin", "Desencolar := que.Ini <> Nil", "Desencolar := que.Ini <> que.Fin", "If que.Ini = Nil Then Exit", "If que.Ini = que.Fin Then Begin WriteLn('Vacía'); ReadKey; ReadLn; Exit End", "Primero_Cola := que.Ini <> Nil", "Primero_Cola := que.Ini <> que.Fin", "If que.Ini <> Nil Then x := que.Ini^.Info", "If que.Ini <> que.Fin Then x := que.Ini^.Sig^.Info")],
    ["test code in a unit", cov("BEGIN\nEND.", "Var q: Cola;\nBEGIN\n  Crear_Cola(q); If Cola_Vacia(q) Then Begin WriteLn('ok'); ReadLn End; Halt(1)\nEND.")],
    ["pointers, a key to start, one to leave, and no Randomize", solit("UPiCov", "upicop", "Randomize;", "WriteLn('Hola'); ReadLn;", "Or Cola_Vacia(que)", "$&; ReadKey")],
    ["KeyPressed, a Space to start, and ESC to leave", solit("Randomize;", "Repeat Until ReadKey = ' ';", "tecla := ReadKey", "While KeyPressed Do ReadKey; Repeat Until KeyPressed; $&", "Or Cola_Vacia(que)", "$&; While tecla <> #27 Do tecla := ReadKey")],
    ["ESC asked for after ESC, a seed from the clock, and a True never set", solit("Crt,", "Crt, Dos,", "Randomize;", "RandSeed := GetMsCount;", "Or Cola_Vacia(que)", "$&; Repeat Until ReadKey = #27", "Encola_Baraja := True;", "", " Encola_Baraja(que, bar);", " If Not Encola_Baraja(que, bar) Then Halt;")],
    ["cards in words, drawn with GotoXY", solit(...IN_WORDS, "ClrScr;", "GotoXY(1, 1);")],
    ["games that it plays by itself, before and after", solit("examinadas, ", "n, $&", "Randomize;", `$& Inicia_Baraja(bar); ${SILENT_GAMES} ReadKey;`, END, `$&; ${SILENT_GAMES}`)],
    ["a queue shown from an array, and put back", solit(/Var aux: Cola[^]*que := aux;/, "Var b: Baraja; n, i: Integer; Begin n := 0; While Not Cola_Vacia(que) Do Begin Inc(n); Primero_Cola(que, b[n]); Desencolar(que) End; For i := 1 To n Do Begin Write(b[i].NumCarta: 3); Encolar(que, b[i]) End;")],
    ["the questions again? and are you sure?", solit("Until (tecla = #27)", "Until ((tecla = #27) And (UpCase(ReadKey) = 'S'))", GAME, "Repeat $& Until (tecla = #27) Or (ReadKey = 'n')")],
    ["a menu before the deal", solit("Randomize;", "Repeat Until ReadKey = '1';")],
    ["a menu that reads a number", solit("Randomize;", "ReadLn(examinadas);")],
    ["a menu after the deal", solit("  Repeat\n", "Repeat Until UpCase(ReadKey) = 'J'; Repeat\n")],
    ["a unit that waits for a key at each empty pile", edited(cov("U_Tipo;", "Crt, U_Tipo;", "If sta.Cima > 0 Then x := sta.Info[sta.Cima]", "$& Else Begin ReadKey; ReadKey; ReadKey; ReadKey End"), "solit.pas", "Randomize;", "$& ReadKey;")],
    ["keys read by ReadLn, and a queue shown through two stacks", solit("tecla := ReadKey", "ReadLn(tecla)", "aux: Cola", "a, b: Pila", "Crear_Cola(aux);", "Crear_Pila(a); Crear_Pila(b);", "Encolar(aux, c)", "Apilar(a, c)", "que := aux;", "While Cima_Pila(a, c) Do Begin Desapilar(a); Apilar(b, c) End; While Cima_Pila(b, c) Do Begin Desapilar(b); Encolar(que, c) End;")],
    ["a helper in its unit", withHelper(CORRECT)],
    ["a program that reads its unit's fields", solit("Cola_Vacia(que)\n", "(que.Ini = que.Fin)\n")],
  ])("scores 10 with %s", async (_, files) => {
    expect(await markOneChange(files)).toMatchObject(FULL_MARKS);
  });

  it.each([
    ["a spare slot", CORRECT],
    ["odd names, CRLF, Latin-1 and strays", { "P3/UPICOV.PAS": Buffer.from(`{ práctica }\n${CORRECT["UPiCov.pas"]}`.replaceAll("\n", "\r\n"), "latin1"), "P3/upicop (1).pas": CORRECT["UPiCop.pas"], "P3/Solitario.pas": CORRECT["solit.pas"], "P3/backup/upicov.pas": "old", "P3/solit.exe": "MZ", "P3/upicov.ppu": "PPU" }],
    ["a U_Tipo that does not compile", { ...CORRECT, "U_Tipo.pas": "unit U_Tipo; interface nonsense" }],
  ])("scores 10 with %s", async (_, files) => {
    expect(await mark(files)).toMatchObject(FULL_MARKS);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PASCAL)("a faulty solitaire lab", () => {
  it("scores 0 as the starter, and with bodies that do nothing", async () => {
    const blank = Object.entries(await starter("solitaire"));
    const idle = blank.map(([name, text]) => [name, String(text).replaceAll("RunError(211)", "")]);
    expect(await mark(Object.fromEntries(blank))).toMatchObject({ score: 0, review: [], text: expect.stringContaining("UPiCov.pas is not written yet") });
    expect(await mark(Object.fromEntries(idle))).toMatchObject({ score: 0, review: [] });
  });

  it.each([
    ["never wraps", "UPiCov.queue.wrap", cov(...NO_WRAP)],
    ["wraps to slot 0", "UPiCov.queue.wrap", cov("i Mod MAX + 1", "(i + 1) Mod MAX")],
    ["is never full", "UPiCov.queue.full", cov("Siguiente(que.Fin) = que.Ini", "False")],
    ["holds 47", "UPiCov.queue.fill", cov("i Mod MAX + 1", "i Mod (MAX - 1) + 1")],
    ["shifts its cards", "UPiCov.queue.circular", cov("que.Ini := Siguiente(que.Ini);", "Move(que.Info[2], que.Info[1], 48 * SizeOf(Valor)); Dec(que.Fin);")],
    ["dequeues from empty", "UPiCov.queue.empty", cov("If Cola_Vacia(que) Then Desencolar", "If False Then Desencolar")],
    ["hangs", "UPiCov.queue.order", cov("que.Ini := Siguiente(que.Ini);", "While True Do;")],
    ["reads the bottom of the pile", "UPiCov.stack.order", cov("x := sta.Info[sta.Cima]", "x := sta.Info[1]")],
    ["pushes past MAX", "UPiCov.stack.full", cov("sta.Cima = MAX", "False")],
    ["misspells Apilar", "UPiCov.stack.order", cov(/\bApilar\b/g, "Apila")],
    ["keeps a stale Fin", "UPiCop.queue.refill", cop("If que.Ini = Nil Then que.Fin := Nil", "")],
    ["follows Nil", "UPiCop.stack.empty", cop("If sta.Cima = Nil Then Exit;", "")],
    ["forgets New", "UPiCop.stack.order", cop("New(p);", "")],
    ["eats memory", "UPiCop.stack.order", cop("New(p);", "Repeat GetMem(p, 1 shl 20) Until False;")],
  ])("that %s fails %s, and only that container", async (_, id, files) => {
    const { failed, review } = await markOneChange(files);
    expect(failed).toContain(id);
    expect([partsOf(failed, 2), review]).toEqual([partsOf([id], 2), []]);
  });

  it.each([
    ["a result never set", "UPiCov.queue.results", cov("; Encolar := True", "")],
    ["a False never set, when full", "UPiCov.stack.results", cov("Then Apilar := False", "Then")],
    ["a False never set, which its own unit reads", "UPiCov.queue.results", cov("Cola_Vacia := que.Ini = que.Fin", "If que.Ini = que.Fin Then Cola_Vacia := True")],
    ["a True never set", "UPiCov.stack.results", cov("Pila_Vacia := sta.Cima = 0", "If sta.Cima > 0 Then Pila_Vacia := False")],
    ["a read outside the array", "UPiCov.stack.range", cov("If sta.Cima > 0 Then x :=", "x :=")],
    ["a Crear_Cola that leaves Fin", "UPiCop.queue.create", cop("; que.Fin := Nil", "")],
    ["True when full", "UPiCov.stack.full", cov("Then Apilar := False", "Then Apilar := True")],
    ["no Dispose", "UPiCop.stack.leak", cop("Dispose(p)", "")],
    ["no Sig := Nil", "UPiCop.queue.new", cop("n^.Sig := Nil;", "")],
    ["a read after Dispose", "UPiCop.queue.dispose", cop("que.Ini := n^.Sig; Dispose(n)", "Dispose(n); que.Ini := n^.Sig")],
    ["no shuffle", "solit.shuffle", solit(" Mezclar_Baraja(bar);", "")],
    ["a shuffle that doubles cards", "solit.deal", solit("; bar[j] := c", "")],
    ["a shuffle that never moves the last card", "solit.shuffle", solit("- i + 1)", "- i)")],
    ["a step before the first key", "solit.step", solit("  Muestra;\n", "Paso; $&")],
    ["one more step on ESC", "solit.escape", solit("If tecla <> #27 Then", "")],
    ["a key of its own in place of ESC", "solit.escape", solit("(tecla = #27) Or", "(tecla = 's') Or")],
    ["drawing nothing", "solit.shows", solit("Paso; Muestra End", "Paso End")],
    ["two steps a key", "solit.step", solit("Paso; Muestra End", "Paso; Paso; Muestra End")],
    ["an end one card early, behind a menu", "solit.end", solit("Randomize;", "Repeat Until ReadKey = '1';", END, "Or (apiladas = 47)")],
    ["no ESC", "solit.escape", solit("(tecla = #27) Or ", "")],
    ["no end", "solit.end", solit(" Or Cola_Vacia(que)", "")],
  ])("is charged once for %s", async (_, id, files) => {
    expect(await markOneChange(files)).toMatchObject({ failed: [id], review: [] });
  });

  it.each([
    ["stacks any higher card", solit("c.NumCarta = toca", "c.NumCarta >= toca")],
    ["drops the cards that wait", solit(" Else Encolar(que, c)", "")],
    ["never dequeues", solit("Desencolar(que); Inc", "Inc")],
    ["uses one pile", solit(/maz\[c.PaloCarta\]/g, "maz[1]")],
    ["hangs", solit("Inc(examinadas);", "While True Do;")],
    ["does not compile", solit("Inc(examinadas);", "Inc(examinada);")],
    ["is missing", { ...CORRECT, "solit.pas": undefined }],
  ])("whose program %s fails solit.rule, and no unit", async (_, files) => {
    const { failed, review } = await markOneChange(files);
    expect(failed).toContain("solit.rule");
    expect([partsOf(failed), review]).toEqual([["solit"], []]);
  });

  it.each([
    ["counts only the cards that wait", solit(" Inc(examinadas);", "", "Else Encolar(que, c)", "Else Begin Encolar(que, c); Inc(examinadas) End"), /frame at the fault.*\d+ on the screen, as the number of cards examined/s],
    ["has no count of stacked cards", solit(", '  Apiladas: ', apiladas", ""), /number of cards stacked/],
    ["leaves the last card out", solit("Begin Write(c.NumCarta, Copy('oceb', c.PaloCarta, 1), ' '); Desencolar(que);", "Begin Desencolar(que); If Not Cola_Vacia(que) Then Write(c.NumCarta: 3);"), /the whole queue on the screen, with/],
    ["never shows the queue", solit(...IN_WORDS, " Muestra_Cola_Cartas(que);", ""), /does not read the queue's cards/],
    ["shows three piles", solit("1 To NumPalos Do If Cima", "1 To 3 Do If Cima"), /\db on the screen, as the top of its pile/],
    ["shows no pile", solit(" Muestra_Pilas_Cartas(maz);", ""), /does not read the top of each pile/],
  ])("whose program %s fails solit.shows alone", async (_, files, shown) => {
    expect(await markOneChange(files)).toMatchObject({ failed: ["solit.shows"], review: [], text: expect.stringMatching(shown) });
  });

  it.each([
    ["empties a copy of a linked queue", solit("UPiCov", "UPiCop", "Crear_Cola(aux);", "aux := que;", /(Primero_Cola|Desencolar)\(que(?=, c\) Do|\); Encolar)/g, "$1(aux", "; Encolar(aux, c)", "", "que := aux;", ""), /run-time error.*solit.pas, line \d+/s],
    ["enqueues before it dequeues", solit("Desencolar(que); Inc", "Inc", "Else Encolar(que, c)", "$&; Desencolar(que)"), /was lost: it was enqueued while the queue was full/],
  ])("whose program %s fails on its own unit", async (_, files, shown) => {
    const { failed, review, text } = await markOneChange(files);
    expect([failed.includes("solit.rule"), partsOf(failed), review]).toEqual([true, ["solit"], []]);
    expect(text).toMatch(shown);
    expect(text).toContain("solit.pas fails on your UPiCo");
  });

  it("fails circular for a line of 10,000 slots, and only range for a ring whose index strays", async () => {
    // The second lap of 10,000 slots begins with the same cards as the first.
    const long = ["NumPalos * CartasPorPalo + 1", "10000"];
    const line = cov(...long, ...NO_WRAP, "Siguiente(que.Fin) = que.Ini", "que.Fin = MAX");
    const straying = cov(...long, /Begin(\s+Siguiente :=)/, "Var past: 1..MAX; Begin past := i + 1; $1");
    expect((await markOneChange(line)).failed).toEqual(["UPiCov.queue.circular"]);
    const { failed, review } = await markOneChange(straying);
    expect([failed, review.includes("UPiCov.queue.circular")]).toEqual([["UPiCov.queue.range"], false]);
  });

  it("holds a queue that is not circular to half its part, and notes a missing Randomize", async () => {
    const shifting = cov("que.Ini := Siguiente(que.Ini);", "Move(que.Info[2], que.Info[1], 48 * SizeOf(Valor)); Dec(que.Fin);");
    expect(await markOneChange(edited(shifting, "solit.pas", "Randomize;", ""))).toMatchObject({ score: 8.33, notes: [{ kind: "noRandomize" }] });
  });

  it.each([
    ["does not compile", cov("sta.Cima := 0", "sta.Sima := 0"), /UPiCov.pas, line 37:\n +sta.Sima := 0/],
    ["is missing", { ...CORRECT, "UPiCov.pas": undefined }, /UPiCov.pas was not handed in/],
  ])("does not charge solit when its unit %s", async (_, files, shown) => {
    const { failed, review, text, score } = await mark(files);
    expect([partsOf(failed), review, score]).toEqual([["UPiCov"], [], 6.67]);
    expect(text).toMatch(shown);
  });

  it("shows a queue that never wraps with its calls, its slots and the compiler's warning", async () => {
    const { text, failed } = await markOneChange(cov("que.Fin := Siguiente(que.Fin);", "que.Fin := que.Fin + 1; If que.Fin > MAX Then que.Fin := 1;"));
    expect(text).toMatch(/Encolar\(que, 1o\)\n.*more rounds.*error 201.*line 81.*Ini.*Fin = 49, slots 1 to 49.*warning: Comparison might be always false/s);
    expect([failed, text.match(/expected:/g).length]).toEqual([["UPiCov.queue.wrap", "UPiCov.queue.circular"], 1]);
    expect(Math.max(...text.split("\n").filter((line) => line.includes("│")).map(({ length }) => length))).toBeLessThanOrEqual(80);
  });

  it.each([
    [cop("If sta.Cima = Nil Then Exit;", ""), /Desapilar\(sta\).*run-time error 216.*UPiCop.pas, line \d+:\n +p := sta.Cima/s],
    [cov("que.Ini := Siguiente(que.Ini);", "While True Do;"), /Desencolar\(que\)\n.*\n +got: +it never returned/],
    [cov(/\bApilar\b/g, "Apila"), /Is Apila meant to be Apilar\?/],
    [solit(" Or Cola_Vacia(que)", ""), /first frame\n.*Examinadas: 0 .*last frame.* 12 12 12 12/s],
  ])("explains itself, as in %#", async (files, shown) => {
    expect((await markOneChange(files)).text).toMatch(shown);
  });
});

// prettier-ignore
describe.skipIf(!HAS_PASCAL)("a solitaire lab that cannot be judged", () => {
  it.each([
    ["a menu that needs two keys", solit("Randomize;", "Repeat Until ReadKey = '1'; Repeat Until ReadKey = 'j';")],
    ["a unit that is not on this machine", solit("Crt,", "Crt, WinMouse,")],
    ["a helper in a unit that is missing", { ...withHelper(CORRECT), "UPiCov.pas": undefined }],
    ["a program that plays only on its own faulty unit", edited(cov("Cima_Pila := sta.Cima > 0", "Cima_Pila := sta.Cima = 0"), "solit.pas", /If Cima_Pila/g, "If Not Cima_Pila")],
    ["a name that only Turbo Pascal has", solit("Randomize;", "If MemAvail < 1000 Then Halt; $&")],
    ["a failure on its own faulty unit", withHelper(cov("x := sta.Info[sta.Cima]", "x := sta.Info[1]"))],
  ])("leaves solit to review for %s", async (_, files) => {
    const { failed, review } = await markOneChange(files);
    expect(review).toContain("solit.rule");
    expect(partsOf(failed)).not.toContain("solit");
  });

  it("leaves only the end and ESC to review when the game goes back to a menu", async () => {
    const files = solit(GAME, "Repeat tecla := ReadKey; If tecla = '1' Then Begin $& End Until tecla = '0'");
    expect(await markOneChange(files)).toMatchObject({ failed: [], review: ["solit.escape", "solit.end"] });
  });

  it("does not pass a copy of UPiCov for UPiCop", async () => {
    const { review } = await markOneChange({ ...CORRECT, "UPiCop.pas": CORRECT["UPiCov.pas"].replace("UPiCov", "UPiCop") });
    expect(review).toContain("UPiCop.queue.leak");
  });

  it("leaves circularity to review when the array has another name", async () => {
    const files = cov(/Info(?=: Array\[1..MAX\] of Valor;\s+Ini)|(?<=que\.)Info/g, "Datos");
    expect(await markOneChange(files)).toMatchObject({ score: 10, review: ["UPiCov.queue.circular"] });
  });
});
