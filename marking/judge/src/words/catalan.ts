// The Catalan catalogue, which is model-written. It says what the English one does, kind by kind.
import {
  MEMORY_LIMIT_MIB,
  OUTPUT_LIMIT_MIB,
  WRITING_LIMIT_MIB,
  type End,
} from "../model/limits.js";
import type { ContainerCheck } from "../model/outcome/containers.js";
import type { Place } from "../model/outcome/outcome.js";
import type { Catalogue, Say } from "./catalogue.js";
import { decimal, PERCENT } from "./decimal-comma.js";

const CONTAINERS = { queue: "cua", stack: "pila" };
const TITLES: Record<ContainerCheck, string> = {
  empty: "treure d'una de buida no canvia res",
  order: "manté l'ordre amb 7 insercions i extraccions qualssevol",
  fill: "admet tota la seva capacitat",
  refill: "es torna a omplir després de buidar-se",
  wrap: "continua funcionant quan hi han passat molts elements",
  full: "rebutja un element quan és plena, i no en perd cap",
  circular: "és circular: el vector no creix, i treure no mou res",
  independent: "dues d'elles no comparteixen res",
  isEmpty: "diu correctament si és buida",
  peek: "peek mostra l'element següent",
  falsy: 'guarda 0, "" i false',
  identity: "retorna el mateix objecte que ha rebut",
  create: "es crea bé en un registre que conté brossa",
  new: "funciona si un node nou conté brossa",
  dispose: "no fa servir cap node després del seu Dispose",
  leak: "fa Dispose de cada node que treu",
  range: "no té errors de rang",
  results: "retorna els resultats acordats, també plena o buida",
};
const STACK_OVERFLOW = "s'ha desbordat la pila. Hi ha cap funció que es cridi a si mateixa?";
const RUN_TIME_ERRORS: Partial<Record<number, string>> = {
  106: "ha llegit una cosa que no és un nombre",
  200: "una divisió per zero",
  201: "un índex o un valor és fora del seu rang",
  202: STACK_OVERFLOW,
  203: "la memòria dinàmica és plena",
  204: "s'ha fet Dispose dues vegades d'un node, o d'una cosa que no ho és",
  215: "un desbordament aritmètic",
  216: "ha seguit un punter que és Nil, no s'ha assignat mai o porta a un node alliberat",
};

export const CATALAN: Catalogue = {
  // Headings and labels.
  labHeading: ({ lab }) => `Pràctica ${lab}`,
  scoreLine: ({ score }, say) => `Nota: ${say(score)}`,
  scoreRange: ({ least, most }) =>
    `entre ${decimal(least)} i ${decimal(most)} sobre 10, fins que es revisi`,
  heldBack: ({ part, titles }) =>
    `${part} no passa de la meitat dels seus punts, perquè falla en una cosa essencial: ${titles.join("; ")}.`,
  outOf: ({ score, maximum }) => `${decimal(score)} sobre ${maximum.toLocaleString("ca")}`,
  inMoodle: (grade, say) => `A Moodle, és un ${say({ ...grade, kind: "outOf" })}.`,
  awaitsLecturer: () => "El professorat revisarà el que no s'ha pogut avaluar.",
  toReview: ({ doubt }, say) => `Per revisar: ${say(doubt)}.`,
  tally: ({ passed, review, total }) =>
    `${passed} de ${total} comprovacions superades${review > 0 ? `, ${review} per revisar` : ""}`,
  partPoints: ({ part, least, most, maximum }) =>
    `${part}: ${least < most ? `entre ${decimal(least)} i ` : ""}${decimal(most)} sobre ${decimal(maximum)}`,
  notHandedIn: ({ file, nearMiss }) =>
    `No s'ha lliurat ${file}.${nearMiss ? ` És ${nearMiss}?` : ""}`,
  stillStarter: ({ file, line }) =>
    `${file} encara no està escrit${line ? `, a la línia ${line}` : ""}.`,
  nothingToCheck: () =>
    "Aquí no hi ha res a comprovar: totes les proves d'aquesta pràctica són ocultes.",
  chargedOnce: ({ count }) =>
    `${count} ${count === 1 ? "comprovació més necessita" : "comprovacions més necessiten"} que corregeixis això, però només et resta punts una vegada.`,
  printedLabel: () => "Ha escrit",
  failedCheck: ({ title }) => `Falla: ${title}`,
  failsMany: ({ count }) => `Un error que fa fallar ${count} comprovacions`,
  alsoFails: ({ count }) =>
    count === 1 ? "També falla 1 comprovació més." : `També fallen ${count} comprovacions més.`,
  expectedLabel: () => "Esperat",
  gotLabel: () => "Obtingut",
  place: ({ file, line }) => `${file}, línia ${line}`,
  insideIt: () => "Per dins",
  slots: ({ first, length }) =>
    length === 0 ? "sense caselles" : `caselles ${first} a ${first + length - 1}`,
  compilerWarns: ({ text }) => `Avís del compilador: ${text}`,
  result: ({ status }) =>
    ({ passed: "superada", failed: "fallada", review: "per revisar" })[status],
  yourFiles: () => "Els teus fitxers",
  tooLongToShow: ({ path }) => `${path} és massa llarg per mostrar-lo.`,
  checkedWith: ({ interpreter }) => `Comprovat amb ${interpreter}.`,
  wrote: ({ path }) => `S'ha escrit ${path}`,
  fillItIn: () => "En aquesta carpeta, completa'l i comprova'l amb: tapete lab check .",
  starterUnwritten: () => "encara no està escrit",
  starterProgram: () => "Escriu aquí el teu programa.",
  starterPassed: () => "S'han superat tots els exemples.",

  // What the lecturer changed, and notes. Each is a sentence.
  markedByHand: ({ part, score, share }) =>
    `El professorat ha puntuat ${part} amb ${decimal(score)} sobre 10. Compta un ${share.toLocaleString("ca", PERCENT)} de la nota.`,
  scoreSet: ({ score, was }) =>
    `El professorat ha fixat la nota en ${decimal(score)}.${was === null ? "" : ` Les comprovacions donaven ${decimal(was)}.`}`,
  pointsAdded: ({ points }) =>
    `El professorat ha ${points < 0 ? "restat" : "sumat"} ${decimal(Math.abs(points))} punts.`,
  commented: ({ text }) => `Comentari del professorat: ${text}`,
  takenFor: ({ path, name }) => `Es pren ${path} com a ${name}.`,
  notLookedAt: ({ obstacle }, say) => `No s'ha mirat: ${say(obstacle)}.`,
  nothingHandedIn: ({ others }) =>
    `No s'ha lliurat cap fitxer d'aquesta pràctica${others && `, només ${others}`}.`,
  replacesEarlier: () => "Aquest lliurament en substitueix un d'anterior.",
  takenFromEarlier: ({ path }) => `${path} es pren d'un lliurament anterior.`,
  leftToLecturer: ({ part }) => `${part} es corregeix a mà, i no compta en aquesta nota.`,
  givenFileChanged: ({ path }) =>
    `${path} no és com es va repartir, així que s'ha fet servir el nostre.`,
  onlyHandout: () =>
    "Aquí només es comproven els exemples repartits, així que la teva nota real pot ser una altra.",
  passedInRetry: ({ ids, waitsOn }) =>
    `${ids.join(", ")} només ${ids.length === 1 ? "passa" : "passen"} amb el codi de la pràctica en lloc del que falla a ${waitsOn.join(", ")}. Aquest error es compta una sola vegada.`,
  statementSkipped: ({ place, cause }, say) =>
    `S'ha saltat ${place.file}, línia ${place.line}: ${say(cause).replace(/(?<![?.])$/, ".")}`,
  noRandomize: ({ path }) =>
    `${path} no crida mai Randomize, així que sempre reparteix la mateixa partida.`,
  failsOnOwnUnit: ({ path, unit }) =>
    `${path} falla amb la teva ${unit}, que és correcta, i funciona amb la nostra, que admet una carta més i no allibera cap node. Encua una carta abans de desencuar-la, o buida una còpia d'una cua enllaçada?`,
  lastBlockLeftOut: ({ path }) => `S'ha omès el codi de prova del final del fitxer ${path}.`,

  // Titles and steps.
  withInput: ({ input }) => `amb l'entrada ${input}`,
  hiddenExample: () => "un exemple ocult",
  forbids: ({ names }) => `no fa servir ${names.join(", ")}`,
  wording: () => "té les mateixes paraules, majúscules i puntuació que es demanen",
  runProgram: ({ command }) => `Executa ${command}`,
  containerCheck: ({ check }) => TITLES[check],
  gameCheck: ({ check, cards }) =>
    ({
      deal: `reparteix ${cards} cartes diferents a la cua`,
      shuffle: "les barreja",
      rule: "apila les cartes correctes, en l'ordre correcte",
      step: "fa un pas per tecla",
      escape: "acaba amb ESC",
      end: "acaba amb la partida",
      shows: "mostra la cua, els cims i els dos comptadors després de cada tecla",
    })[check],
  frame: ({ program, which }) =>
    which === "faulty"
      ? `Pantalla de ${program} en la fallada`
      : `${which === "first" ? "Primera" : "Última"} pantalla de ${program}`,
  repeated: ({ period, times, lastAdd }) => {
    const what = period === 1 ? "més com aquesta" : `rondes més d'aquestes ${period} crides`;
    return `… ${times} ${what}${lastAdd ? `, fins a ${lastAdd}` : ""}`;
  },
  runGame: ({ program, deal }) =>
    `Executa ${program}${deal.length > 0 ? `, que reparteix ${deal.join(" ")} …` : ""}`,
  pressKeys: ({ count }) => `Prem ${keysText(count)}`,

  // What follows "esperat:".
  toGive: ({ text }) => text,
  toWork: () => "que funcioni",
  toLoad: ({ file }) => `que ${file} es carregui`,
  toCompile: ({ file }) => `que ${file} compili`,
  toExport: ({ name }) => `un fitxer de JavaScript o TypeScript que exporti ${name}`,
  toExist: ({ file }) => `un fitxer ${file}`,
  toRaise: ({ text }) => `que llanci ${text}`,
  toAvoid: ({ names }) => `que no faci servir ${names.join(", ")}`,
  toPass: () => "que el test passi",
  toPrintNoMore: () => "cap més línia",
  toGiveBlankLine: () => "una línia buida",
  toAsk: ({ prompt, line }) => `que pregunti «${prompt}» i llegeixi ${line || "una línia buida"}`,
  toDelete: ({ file }) => `que esborri ${file}`,
  toWrite: ({ file, line, text }) =>
    text === undefined
      ? `que ${file} acabi abans de la línia ${line}`
      : `que la línia ${line} de ${file} sigui: ${text}`,
  toReturn: () => "que acabi",
  toCreate: ({ container }) => `una ${CONTAINERS[container]} nova`,
  toGiveItem: ({ result, item }) => `${result}, amb x = ${item}`,
  toRefuse: ({ refusal }, say) => `${say(refusal)} en alguna d'aquestes crides, un cop plena`,
  toUseArray: () => "els elements en un vector fix",
  toKeepSlots: () => "que els altres elements es quedin a la seva casella",
  toWrap: () => "que després de l'última casella vingui la primera",
  toFreeNodes: () => "la memòria dinàmica tal com era en crear-la",
  toLeaveDisposed: () => "cap ús d'un node després del seu Dispose",
  toStayInRange: () => "cap error de rang",
  despiteUnset: ({ expected }, say) =>
    `${say(expected)}, contingui el que contingui un resultat o una variable abans d'assignar-se`,
  toDeal: ({ count }) => `${count} cartes diferents a la cua`,
  toShuffle: () => "les cartes barrejades",
  toStack: ({ card, isFirst }) =>
    `que s'apili ${card} ${isFirst ? "en primer lloc" : "a continuació"}`,
  toStackAfter: ({ card, keys, previous }) =>
    `que s'apili ${card} ${keysText(keys)} després de la carta ${previous}`,
  toWaitForKey: () => "que el primer pas esperi una tecla",
  toShowTable: () => "la cua, el cim de cada pila i els dos comptadors a la pantalla",
  toShowDeal: () => "tota la cua a la pantalla, abans del primer pas",
  toShowCards: ({ cards }) => `tota la cua a la pantalla, amb ${cards.join(", ")}`,
  toShowTop: ({ card }) => `${card} a la pantalla, com a cim de la seva pila`,
  toShowCounter: ({ counter, value }) =>
    `${value} a la pantalla, com a nombre de cartes ${counter === "examined" ? "examinades" : "apilades"}`,
  toEndWithGame: () => "que el programa acabi en apilar l'última carta",
  toEndOnEscape: ({ key }) => `que el programa acabi en prémer ESC, com a tecla número ${key}`,
  toUseUnit: ({ units }) => `un programa que faci servir ${units.join(" o ")}`,

  // What follows "obtingut:".
  gave: ({ text }) => text,
  error: ({ text }) => text,
  ended: ({ end }) => endingText(end),
  missingName: ({ owner = "el treball", ...name }) => hasNo(owner, name),
  gaveNothing: () => "res. Hi falta un return?",
  gaveUnasked: ({ text }) => `${text}, quan no hauria de retornar res`,
  gaveLookAlike: ({ text }) => `${text}\n(· és un espai, → un tabulador i ↵ el final d'una línia)`,
  returned: ({ text }) => `ha retornat ${text}, quan ho hauria d'imprimir`,
  printed: ({ text }) => `ha imprès ${text}, quan ho hauria de retornar`,
  usesForbidden: ({ name }) => `fa servir ${name}`,
  misspeltImport: ({ name, meant }) => `importa ${name}. Hauria de ser ${meant}?`,
  asksForInput: () => "demana dades pel teclat",
  unrevealed: () => "ha fallat una comprovació oculta",
  gaveSlip: ({ text }) =>
    `${text}\n(un lapsus: només canvien majúscules, accents, puntuació, espais o zeros finals)`,
  gaveOwnWords: ({ text }) =>
    `${text}\n(les respostes són correctes, però l'exercici demana les mateixes paraules)`,
  thenPrinted: ({ cause, text }, say) => `${say(cause)}\n(i després d'aquesta línia)\n${text}`,
  leftUnread: () => "ha acabat sense llegir aquesta línia",
  keptFile: () => "encara hi és",
  deletedFile: () => "ha esborrat aquest fitxer",
  gaveNoMore: () => "res més",
  gaveBlankLine: () => "una línia buida",
  floods: () => "no para d'imprimir. Hi ha un bucle que no acaba?",
  readsPastInput: () => "demana més entrada de la que hi ha",
  wroteNoFile: () => "no ha escrit aquest fitxer",
  caught: ({ text, cause }, say) => `${text}\n${say(cause)}`,
  notRun: () => "el test s'ha omès, o no s'ha executat",
  gaveItem: ({ result, item }, say) =>
    `${say(result)}, ${item === undefined ? "sense cap carta a x" : `amb x = ${item}`}`,
  acceptedAll: ({ count }) => `hi han entrat tots ${count}`,
  usesNodes: () => "una cadena de nodes, que creix amb cada element",
  itemMoved: ({ item, from, to }) => `${item} ha passat de la casella ${from} a la ${to}`,
  arrayGrew: ({ from, to }) =>
    `el vector ha crescut de ${from} caselles a ${to}, i continua creixent`,
  leaked: ({ count }) => `falta el Dispose ${count === 1 ? "d'un node" : `de ${count} nodes`}`,
  wroteDisposed: () => "s'ha escrit en un node després del seu Dispose",
  dealtTooFew: ({ count }) => `només se n'han encuat ${count}`,
  dealtNoCard: ({ card, absent }) => `${card} no és una carta, i falta ${absent}`,
  dealtTwice: ({ card, absent }) => `${card} hi és dues vegades, i falta ${absent}`,
  dealtInOrder: () => "les cartes estan en ordre, o gairebé",
  stackedOther: ({ card }) => `s'ha apilat ${card}`,
  neverStacked: ({ stacked }) => `no s'ha apilat mai, amb ${stacked} cartes apilades`,
  endedMidGame: ({ stacked }) => `el programa ha acabat, amb ${stacked} cartes apilades`,
  stackedAfter: ({ keys, previous }) =>
    `s'ha apilat ${keysText(keys)} després de la carta ${previous}`,
  endedEarly: ({ keys }) => `ja havia acabat amb ${keysText(keys)}`,
  neverMoved: ({ card, place, deals }) =>
    `${card} és a la posició ${place} en els ${deals} repartiments, així que no es mou mai en barrejar`,
  refusedByQueue: ({ card }) => `s'ha perdut ${card}: s'ha encuat amb la cua plena`,
  steppedUnasked: () => "ha examinat una carta abans de prémer cap tecla",
  steppedOnEscape: ({ card }) => `abans ha fet un pas més, i ha apilat ${card}`,
  wroteNothing: () => "no ha escrit res després d'aquesta tecla",
  notOnScreen: () => "no hi apareix",
  shownTooFew: ({ value, count }) =>
    count === 0
      ? `no hi apareix cap ${value}`
      : `el ${value} només hi apareix ${count === 1 ? "una vegada" : `${count} vegades`}`,
  queueUnread: () => "no llegeix les cartes de la cua per mostrar-les",
  pilesUnread: () => "no llegeix el cim de cada pila per mostrar-lo",
  playedOn: () => "ha continuat jugant",
  usesNoUnit: () => "no en fa servir cap",
  threw: ({ text }) => `ha llançat ${text}`,
  syntaxError: ({ line, text }) => `error de sintaxi${line ? ` a la línia ${line}` : ""}: ${text}`,
  notUtf8: () => "no és text UTF-8. Desa'l com a UTF-8",
  waitsForEver: () =>
    "en carregar-se, espera alguna cosa que no arriba mai. Demana dades pel teclat?",
  gaveOtherObject: ({ text }) => `un altre objecte, ${text}`,
  gaveByGetter: ({ text }) => `${text}, d'un getter`,
  factoryGave: ({ factory, text }) => `${factory} ha retornat ${text}`,
  missingExport: (name) => hasNo("el que exporta", name),
  missingMethod: ({ container, ...name }) => hasNo(`la ${CONTAINERS[container]}`, name),
  notWritten: () => "encara no està escrit",
  neverSet: () => "un resultat que no s'ha assignat mai",
  runTimeError: ({ number }) => {
    const meaning = RUN_TIME_ERRORS[number];
    return `error d'execució ${number}${meaning ? `: ${meaning}` : ""}`;
  },
  stackOverflow: () => STACK_OVERFLOW,
  raised: ({ text }) => `ha llançat ${text}`,
  halted: () => "ha aturat el programa",
  notInInterface: ({ routine }) =>
    `${routine} no és a la interfície de la unitat, amb la capçalera de l'enunciat`,
  misspelt: ({ text, written, meant }) =>
    `${text}. ${written ? `${written} hauria` : "Hauria"} de ser ${meant}?`,
  doesNotLink: () => "no es pot enllaçar",

  // What follows "Per revisar:".
  inconclusive: ({ code, end }) => `${code} ${endingText(end)}`,
  inconclusiveLoad: ({ path, end }) => `en carregar-se, ${path} ${endingText(end)}`,
  unreadableHandIn: ({ why }, say) => `el lliurament ${say(why)}`,
  mayBeUnopened: ({ obstacles }, say) => obstacles.map(say).join("; "),
  absentImport: ({ name }) =>
    `importa ${name}, que no s'ha lliurat ni és a la biblioteca de Python`,
  needsOwnFile: ({ file }) => `necessita el seu propi ${file}, que no es pot fer servir`,
  rivalFiles: ({ name, paths }) =>
    `${paths.join(" i ")} són diferents, i qualsevol podria ser ${name}`,
  mayBeMisnamed: ({ name, paths }) => `no s'ha trobat ${name}, i potser és a ${paths.join(" o ")}`,
  hiddenDoubt: () => "no s'ha pogut avaluar una comprovació oculta",
  unmarkedPart: ({ part }) => `${part} encara no s'ha corregit a mà`,
  sharedFile: ({ name, path }) => `falta ${name}, però ${path} també en conté el codi`,
  otherEncoding: ({ path }) =>
    `${path} no és text UTF-8, així que Python el rebutja. Desa'l com a UTF-8`,
  newerSyntax: ({ text, python, place }, say) =>
    `${at(place, say)} té un error de sintaxi, o necessita un Python posterior a ${python} (${text})`,
  notInLibrary: ({ name, python, place }, say) =>
    `${at(place, say)} fa servir ${name}, que aquí Python ${python} no té. Està mal escrit, o necessita un altre Python`,
  dependsOnChance: () =>
    "la resposta esperada depèn del que tregui random, així que una altra també pot ser correcta",
  assertsNothing: () => "la seva prova no comprova res, així que passar-la no demostra res",
  mayBeForbidden: ({ name, place }, say) =>
    `${at(place, say)} crida ${name}, que pot ser el seu o el prohibit`,
  changedGiven: ({ path, name }) =>
    `necessita ${name} del seu propi ${path}, i s'executa amb el que es va repartir`,
  ownWords: ({ part, isSure }) =>
    isSure
      ? `${part} dona les respostes correctes, amb paraules diferents de les de la solució`
      : `${part} respon amb paraules diferents de les de la solució, i pot ser correcte o no`,
  lastPlace: ({ part }) =>
    `${part} difereix de la solució en 1 a l'últim decimal, cosa que pot ser només l'arrodoniment`,
  arrayTooLong: ({ length }) => `un vector de ${length} és massa llarg per omplir-lo`,
  arrayUnseen: () =>
    "no es pot veure el vector que en guarda els elements, així que pot ser circular o no. Perquè es vegi, ha de ser en un camp públic, amb el nom que té a la plantilla",
  reuseUnseen: ({ length }) =>
    `un vector de ${length} caselles és massa llarg per fer-hi la volta, així que pot ser circular o no`,
  makesNoNode: ({ unit }) => `${unit} no crea cap node amb New, així que no està feta amb punters`,
  waitsToLeave: ({ program }) => `per sortir, ${program} espera una tecla que no se li ha donat`,
  hasMenu: () => "sembla que té un menú que no se supera amb una sola tecla",
  mayBeInMenu: ({ key }) =>
    `s'ha jugat prement ${key} al seu menú, així que no se n'han pogut jutjar del tot els passos i el final`,
  hasOwnQueue: ({ path, units }) =>
    `${path} té una cua pròpia, i no fa servir ${units.join(" ni ")}`,
  mayNeedOwnTypes: ({ path, unit }) =>
    `pot ser que ${path} necessiti la seva pròpia ${unit}, que no és la de l'enunciat`,
  needsFaultyUnit: ({ path, unit }) =>
    `${path} necessita la seva pròpia ${unit}, que té errades, així que l'error podria ser allà`,
  absentModule: ({ path, name }) =>
    `${path} necessita ${name}, que no és entre els mòduls lliurats`,
  declaredEnum: ({ path, name }) =>
    `fa servir el const enum ${name}, que ${path} només declara, així que només funciona després de tsc`,
  cannotBuild: ({ path, cause }, say) =>
    `${path} no es pot compilar amb les comprovacions: ${say(cause)}`,
  unreadableScreen: ({ program }) =>
    `no s'han pogut distingir la cua o les piles en el que dibuixa ${program}`,
  playsOnlyOnOwnUnit: ({ path, unit }) =>
    `${path} juga amb la seva pròpia ${unit}, que no ha passat les comprovacions, però no amb una de correcta`,
  turboPascalName: ({ path, line, name }) =>
    `${path}, línia ${line}, fa servir ${name}, que existeix a Turbo Pascal i no a Free Pascal`,
  absentUnit: ({ path, unit }) =>
    `${path} fa servir la unitat ${unit}, que no és en aquesta màquina`,
  needsOwnTypes: ({ path, unit, cause }, say) =>
    `${path} necessita la seva pròpia ${unit}, que no es pot fer servir: ${say(cause)}`,
  unopenedFile: ({ path, why }, say) => `${path} ${say(why)}`,
  onlineText: () => "hi ha text en línia, que no es llegeix",

  // What follows the name of something that cannot be read.
  tooManyEntries: ({ limit }) => `conté més de ${limit.toLocaleString("ca")} fitxers i carpetes`,
  tooManySources: ({ limit }) => `conté més de ${limit} fitxers de codi`,
  tooLarge: ({ mebibytes, isUnpacked }) =>
    `supera el límit de ${mebibytes} MiB${isUnpacked ? ", descomprimit" : ""}`,
  refusedBySystem: ({ reason }) => `no es pot llegir: ${reason}`,
  damaged: ({ reason }) => `està malmès (${reason})`,
  wrongChecksum: () => "està malmès (la suma de verificació no coincideix)",
  needsPassword: () => "necessita una contrasenya",
  otherCompression: () =>
    "està comprimit amb un mètode diferent de Deflate. Torna'l a comprimir en zip",
  link: () => "és un enllaç o no es pot obrir",
  otherArchive: () => "és un arxiu comprimit que no és un zip",
  notebook: () => "és un quadern, que no s'executa. Desa'n el codi en un fitxer .py",
  notNamedAsCode: () => "pot contenir el treball, però no té nom de fitxer de codi",
  nestedTooDeep: () => "és dins de massa zips",
  holdsUnreadable: ({ path, why }, say) => `conté ${path}, que ${say(why)}`,
};

function endingText({ cause, status, signal }: End): string {
  if (cause === "hang") return "no acaba mai";
  if (cause === "stall") return "ha esperat massa, sense treballar";
  if (cause === "memory") return `ha fet servir més de ${MEMORY_LIMIT_MIB} MiB de memòria`;
  if (cause === "output") return `ha imprès més de ${OUTPUT_LIMIT_MIB} MiB`;
  if (cause === "stack")
    return "té una recursió infinita, o més profunda del que permet un navegador";
  if (cause === "writing") return `ha escrit més de ${WRITING_LIMIT_MIB} MiB en fitxers`;
  return `ha acabat el procés (${signal ?? `codi de sortida ${status}`})`;
}

function hasNo(
  owner: string,
  { name, nearMiss }: { name: string; nearMiss: string | undefined },
): string {
  return `${owner} no té ${name}${nearMiss ? `. ${nearMiss} hauria de ser ${name}?` : ""}`;
}

function at(place: Place | undefined, say: Say): string {
  return place ? say({ kind: "place", ...place }) : "el treball";
}

function keysText(count: number): string {
  return `${count} ${count === 1 ? "tecla" : "tecles"}`;
}
