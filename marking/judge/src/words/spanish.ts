// The Spanish catalogue, which is model-written. It says what the English one does, kind by kind.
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

const CONTAINERS = { queue: "cola", stack: "pila" };
const TITLES: Record<ContainerCheck, string> = {
  empty: "quitar de una vacía no cambia nada",
  order: "mantiene el orden con 7 inserciones y extracciones cualesquiera",
  fill: "admite toda su capacidad",
  refill: "se vuelve a llenar tras vaciarse",
  wrap: "sigue funcionando cuando han pasado muchos elementos",
  full: "rechaza un elemento cuando está llena, y no pierde ninguno",
  circular: "es circular: su vector no crece, y quitar no mueve nada",
  independent: "dos de ellas no comparten nada",
  isEmpty: "dice correctamente si está vacía",
  peek: "peek muestra el siguiente elemento",
  falsy: 'guarda 0, "" y false',
  identity: "devuelve el mismo objeto que recibió",
  create: "se crea bien en un registro que contiene basura",
  new: "funciona si un nodo nuevo contiene basura",
  dispose: "no usa ningún nodo tras su Dispose",
  leak: "hace Dispose de cada nodo que quita",
  range: "no tiene errores de rango",
  results: "devuelve los resultados acordados, también llena o vacía",
};
const STACK_OVERFLOW = "se ha desbordado la pila. ¿Alguna función se llama a sí misma?";
const RUN_TIME_ERRORS: Partial<Record<number, string>> = {
  106: "ha leído algo que no es un número",
  200: "una división por cero",
  201: "un índice o un valor está fuera de su rango",
  202: STACK_OVERFLOW,
  203: "la memoria dinámica está llena",
  204: "se ha hecho Dispose dos veces de un nodo, o de algo que no lo es",
  215: "un desbordamiento aritmético",
  216: "ha seguido un puntero que es Nil, nunca se asignó o lleva a un nodo liberado",
};

export const SPANISH: Catalogue = {
  // Headings and labels.
  labHeading: ({ lab }) => `Práctica ${lab}`,
  scoreLine: ({ score }, say) => `Nota: ${say(score)}`,
  scoreRange: ({ least, most }) =>
    `entre ${decimal(least)} y ${decimal(most)} sobre 10, hasta que se revise`,
  heldBack: ({ part, titles }) =>
    `${part} no pasa de la mitad de sus puntos, porque falla en algo esencial: ${titles.join("; ")}.`,
  outOf: ({ score, maximum }) => `${decimal(score)} sobre ${maximum.toLocaleString("es")}`,
  inMoodle: (grade, say) => `En Moodle, es un ${say({ ...grade, kind: "outOf" })}.`,
  awaitsLecturer: () => "El profesorado revisará lo que no se ha podido evaluar.",
  toReview: ({ doubt }, say) => `Por revisar: ${say(doubt)}.`,
  tally: ({ passed, review, total }) =>
    `${passed} de ${total} comprobaciones superadas${review > 0 ? `, ${review} por revisar` : ""}`,
  partPoints: ({ part, least, most, maximum }) =>
    `${part}: ${least < most ? `entre ${decimal(least)} y ` : ""}${decimal(most)} sobre ${decimal(maximum)}`,
  notHandedIn: ({ file, nearMiss }) =>
    `No se ha entregado ${file}.${nearMiss ? ` ¿Es ${nearMiss}?` : ""}`,
  stillStarter: ({ file, line }) =>
    `${file} aún no está escrito${line ? `, en la línea ${line}` : ""}.`,
  nothingToCheck: () =>
    "Aquí no hay nada que comprobar: todas las pruebas de esta práctica son ocultas.",
  chargedOnce: ({ count }) =>
    `${count} ${count === 1 ? "comprobación más necesita" : "comprobaciones más necesitan"} que corrijas esto, pero solo te resta puntos una vez.`,
  printedLabel: () => "Ha escrito",
  failedCheck: ({ title }) => `Falla: ${title}`,
  failsMany: ({ count }) => `Un error que hace fallar ${count} comprobaciones`,
  alsoFails: ({ count }) =>
    count === 1
      ? "También falla 1 comprobación más."
      : `También fallan ${count} comprobaciones más.`,
  expectedLabel: () => "Esperado",
  gotLabel: () => "Obtenido",
  place: ({ file, line }) => `${file}, línea ${line}`,
  insideIt: () => "Por dentro",
  slots: ({ first, length }) =>
    length === 0 ? "sin casillas" : `casillas ${first} a ${first + length - 1}`,
  compilerWarns: ({ text }) => `Aviso del compilador: ${text}`,
  result: ({ status }) =>
    ({ passed: "superada", failed: "fallida", review: "por revisar" })[status],
  yourFiles: () => "Tus archivos",
  tooLongToShow: ({ path }) => `${path} es demasiado largo para mostrarlo.`,
  checkedWith: ({ interpreter }) => `Comprobado con ${interpreter}.`,
  wrote: ({ path }) => `Se ha escrito ${path}`,
  fillItIn: () => "En esa carpeta, complétalo y compruébalo con: tapete lab check .",
  starterUnwritten: () => "aún no está escrito",
  starterProgram: () => "Escribe aquí tu programa.",
  starterPassed: () => "Se han superado todos los ejemplos.",

  // What the lecturer changed, and notes. Each is a sentence.
  markedByHand: ({ part, score, share }) =>
    `El profesorado ha puntuado ${part} con ${decimal(score)} sobre 10. Es el ${share.toLocaleString("es", PERCENT)} de la nota.`,
  scoreSet: ({ score, was }) =>
    `El profesorado ha fijado la nota en ${decimal(score)}.${was === null ? "" : ` Las comprobaciones daban ${decimal(was)}.`}`,
  pointsAdded: ({ points }) =>
    `El profesorado ha ${points < 0 ? "restado" : "sumado"} ${decimal(Math.abs(points))} puntos.`,
  commented: ({ text }) => `Comentario del profesorado: ${text}`,
  takenFor: ({ path, name }) => `Se toma ${path} como ${name}.`,
  notLookedAt: ({ obstacle }, say) => `No se ha mirado: ${say(obstacle)}.`,
  nothingHandedIn: ({ others }) =>
    `No se ha entregado ningún archivo de esta práctica${others && `, solo ${others}`}.`,
  replacesEarlier: () => "Esta entrega sustituye a una anterior.",
  takenFromEarlier: ({ path }) => `${path} se toma de una entrega anterior.`,
  leftToLecturer: ({ part }) => `${part} se corrige a mano, y no cuenta en esta nota.`,
  givenFileChanged: ({ path }) =>
    `${path} no está como se repartió, así que se ha usado el nuestro.`,
  onlyHandout: () =>
    "Aquí solo se comprueban los ejemplos repartidos, así que tu nota real puede ser otra.",
  passedInRetry: ({ ids, waitsOn }) =>
    `${ids.join(", ")} solo ${ids.length === 1 ? "pasa" : "pasan"} con el código de la práctica en lugar del que falla en ${waitsOn.join(", ")}. Ese fallo se cuenta una sola vez.`,
  statementSkipped: ({ place, cause }, say) =>
    `Se ha saltado ${place.file}, línea ${place.line}: ${say(cause).replace(/(?<![?.])$/, ".")}`,
  noRandomize: ({ path }) =>
    `${path} nunca llama a Randomize, así que siempre reparte la misma partida.`,
  failsOnOwnUnit: ({ path, unit }) =>
    `${path} falla con tu ${unit}, que es correcta, y funciona con la nuestra, que admite una carta más y no libera ningún nodo. ¿Encola una carta antes de desencolarla, o vacía una copia de una cola enlazada?`,
  lastBlockLeftOut: ({ path }) => `Se ha omitido el código de prueba del final de ${path}.`,

  // Titles and steps.
  withInput: ({ input }) => `con la entrada ${input}`,
  hiddenExample: () => "un ejemplo oculto",
  forbids: ({ names }) => `no usa ${names.join(", ")}`,
  wording: () => "tiene las mismas palabras, mayúsculas y puntuación que se piden",
  runProgram: ({ command }) => `Ejecuta ${command}`,
  containerCheck: ({ check }) => TITLES[check],
  gameCheck: ({ check, cards }) =>
    ({
      deal: `reparte ${cards} cartas distintas en la cola`,
      shuffle: "las baraja",
      rule: "apila las cartas correctas, en el orden correcto",
      step: "da un paso por tecla",
      escape: "termina con ESC",
      end: "termina con la partida",
      shows: "muestra la cola, las cimas y los dos contadores tras cada tecla",
    })[check],
  frame: ({ program, which }) =>
    which === "faulty"
      ? `Pantalla de ${program} en el fallo`
      : `${which === "first" ? "Primera" : "Última"} pantalla de ${program}`,
  repeated: ({ period, times, lastAdd }) => {
    const what = period === 1 ? "más como esta" : `rondas más de esas ${period} llamadas`;
    return `… ${times} ${what}${lastAdd ? `, hasta ${lastAdd}` : ""}`;
  },
  runGame: ({ program, deal }) =>
    `Ejecuta ${program}${deal.length > 0 ? `, que reparte ${deal.join(" ")} …` : ""}`,
  pressKeys: ({ count }) => `Pulsa ${keysText(count)}`,

  // What follows "esperado:".
  toGive: ({ text }) => text,
  toWork: () => "que funcione",
  toLoad: ({ file }) => `que ${file} se cargue`,
  toCompile: ({ file }) => `que ${file} compile`,
  toExport: ({ name }) => `un archivo de JavaScript o TypeScript que exporte ${name}`,
  toExist: ({ file }) => `un archivo ${file}`,
  toRaise: ({ text }) => `que lance ${text}`,
  toAvoid: ({ names }) => `ningún uso de ${names.join(", ")}`,
  toPass: () => "que el test pase",
  toPrintNoMore: () => "ninguna línea más",
  toGiveBlankLine: () => "una línea vacía",
  toAsk: ({ prompt, line }) => `que pregunte «${prompt}» y lea ${line || "una línea vacía"}`,
  toDelete: ({ file }) => `que borre ${file}`,
  toWrite: ({ file, line, text }) =>
    text === undefined
      ? `que ${file} acabe antes de la línea ${line}`
      : `que la línea ${line} de ${file} sea: ${text}`,
  toReturn: () => "que termine",
  toCreate: ({ container }) => `una ${CONTAINERS[container]} nueva`,
  toGiveItem: ({ result, item }) => `${result}, con x = ${item}`,
  toRefuse: ({ refusal }, say) => `${say(refusal)} en alguna de estas llamadas, una vez llena`,
  toUseArray: () => "los elementos en un vector fijo",
  toKeepSlots: () => "que los demás elementos sigan en su casilla",
  toWrap: () => "que tras la última casilla venga la primera",
  toFreeNodes: () => "la memoria dinámica tal como estaba al crearla",
  toLeaveDisposed: () => "ningún uso de un nodo tras su Dispose",
  toStayInRange: () => "ningún error de rango",
  despiteUnset: ({ expected }, say) =>
    `${say(expected)}, contenga lo que contenga un resultado o una variable antes de asignarse`,
  toDeal: ({ count }) => `${count} cartas distintas en la cola`,
  toShuffle: () => "las cartas barajadas",
  toStack: ({ card, isFirst }) =>
    `que se apile ${card} ${isFirst ? "en primer lugar" : "a continuación"}`,
  toStackAfter: ({ card, keys, previous }) =>
    `que se apile ${card} ${keysText(keys)} después de ${previous}`,
  toWaitForKey: () => "que el primer paso espere una tecla",
  toShowTable: () => "la cola, la cima de cada pila y los dos contadores en pantalla",
  toShowDeal: () => "toda la cola en pantalla, antes del primer paso",
  toShowCards: ({ cards }) => `toda la cola en pantalla, con ${cards.join(", ")}`,
  toShowTop: ({ card }) => `${card} en pantalla, como cima de su pila`,
  toShowCounter: ({ counter, value }) =>
    `${value} en pantalla, como número de cartas ${counter === "examined" ? "examinadas" : "apiladas"}`,
  toEndWithGame: () => "que el programa termine al apilar la última carta",
  toEndOnEscape: ({ key }) => `que el programa termine al pulsar ESC, como tecla número ${key}`,
  toUseUnit: ({ units }) => `un programa que use ${units.join(" o ")}`,

  // What follows "obtenido:".
  gave: ({ text }) => text,
  error: ({ text }) => text,
  ended: ({ end }) => endingText(end),
  missingName: ({ owner = "el trabajo", ...name }) => hasNo(owner, name),
  gaveNothing: () => "nada. ¿Falta un return?",
  gaveUnasked: ({ text }) => `${text}, cuando no debería devolver nada`,
  gaveLookAlike: ({ text }) =>
    `${text}\n(· es un espacio, → un tabulador y ↵ el final de una línea)`,
  returned: ({ text }) => `ha devuelto ${text}, cuando debería imprimirlo`,
  printed: ({ text }) => `ha impreso ${text}, cuando debería devolverlo`,
  usesForbidden: ({ name }) => `usa ${name}`,
  misspeltImport: ({ name, meant }) => `importa ${name}. ¿Debería ser ${meant}?`,
  asksForInput: () => "pide datos por teclado",
  unrevealed: () => "ha fallado una comprobación oculta",
  gaveSlip: ({ text }) =>
    `${text}\n(un desliz: solo cambian mayúsculas, tildes, puntuación, espacios o ceros finales)`,
  gaveOwnWords: ({ text }) =>
    `${text}\n(las respuestas son correctas, pero el ejercicio pide las mismas palabras)`,
  thenPrinted: ({ cause, text }, say) => `${say(cause)}\n(y después de esa línea)\n${text}`,
  leftUnread: () => "ha terminado sin leer esa línea",
  keptFile: () => "sigue ahí",
  deletedFile: () => "ha borrado ese archivo",
  gaveNoMore: () => "nada más",
  gaveBlankLine: () => "una línea vacía",
  floods: () => "no para de imprimir. ¿Hay un bucle que no termina?",
  readsPastInput: () => "pide más entrada de la que hay",
  wroteNoFile: () => "no ha escrito ese archivo",
  caught: ({ text, cause }, say) => `${text}\n${say(cause)}`,
  notRun: () => "el test se ha omitido, o no se ha ejecutado",
  gaveItem: ({ result, item }, say) =>
    `${say(result)}, ${item === undefined ? "sin carta en x" : `con x = ${item}`}`,
  acceptedAll: ({ count }) => `han entrado los ${count}`,
  usesNodes: () => "una cadena de nodos, que crece con cada elemento",
  itemMoved: ({ item, from, to }) => `${item} ha pasado de la casilla ${from} a la ${to}`,
  arrayGrew: ({ from, to }) =>
    `el vector ha crecido de ${from} casillas a ${to}, y sigue creciendo`,
  leaked: ({ count }) => `falta el Dispose de ${count} ${count === 1 ? "nodo" : "nodos"}`,
  wroteDisposed: () => "se ha escrito en un nodo tras su Dispose",
  dealtTooFew: ({ count }) => `solo se han encolado ${count}`,
  dealtNoCard: ({ card, absent }) => `${card} no es una carta, y falta ${absent}`,
  dealtTwice: ({ card, absent }) => `${card} está dos veces, y falta ${absent}`,
  dealtInOrder: () => "las cartas están en orden, o casi",
  stackedOther: ({ card }) => `se ha apilado ${card}`,
  neverStacked: ({ stacked }) => `no se ha apilado nunca, con ${stacked} cartas apiladas`,
  endedMidGame: ({ stacked }) => `el programa ha terminado, con ${stacked} cartas apiladas`,
  stackedAfter: ({ keys, previous }) => `se ha apilado ${keysText(keys)} después de ${previous}`,
  endedEarly: ({ keys }) => `ya había terminado tras ${keysText(keys)}`,
  neverMoved: ({ card, place, deals }) =>
    `${card} está en la posición ${place} en los ${deals} repartos, así que nunca se mueve al barajar`,
  refusedByQueue: ({ card }) => `se ha perdido ${card}: se encoló con la cola llena`,
  steppedUnasked: () => "ha examinado una carta antes de pulsar ninguna tecla",
  steppedOnEscape: ({ card }) => `antes ha dado un paso más, y ha apilado ${card}`,
  wroteNothing: () => "no ha escrito nada tras esa tecla",
  notOnScreen: () => "no aparece",
  shownTooFew: ({ value, count }) =>
    count === 0
      ? `no aparece ningún ${value}`
      : `el ${value} solo aparece ${count === 1 ? "una vez" : `${count} veces`}`,
  queueUnread: () => "no lee las cartas de la cola para mostrarlas",
  pilesUnread: () => "no lee la cima de cada pila para mostrarla",
  playedOn: () => "ha seguido jugando",
  usesNoUnit: () => "no usa ninguna",
  threw: ({ text }) => `ha lanzado ${text}`,
  syntaxError: ({ line, text }) =>
    `error de sintaxis${line ? ` en la línea ${line}` : ""}: ${text}`,
  notUtf8: () => "no es texto UTF-8. Guárdalo como UTF-8",
  waitsForEver: () => "al cargarse, espera algo que no llega nunca. ¿Pide datos por teclado?",
  gaveOtherObject: ({ text }) => `otro objeto, ${text}`,
  gaveByGetter: ({ text }) => `${text}, de un getter`,
  factoryGave: ({ factory, text }) => `${factory} ha devuelto ${text}`,
  missingExport: (name) => hasNo("lo que exporta", name),
  missingMethod: ({ container, ...name }) => hasNo(`la ${CONTAINERS[container]}`, name),
  notWritten: () => "aún no está escrito",
  neverSet: () => "un resultado que nunca se ha asignado",
  runTimeError: ({ number }) => {
    const meaning = RUN_TIME_ERRORS[number];
    return `error de ejecución ${number}${meaning ? `: ${meaning}` : ""}`;
  },
  stackOverflow: () => STACK_OVERFLOW,
  raised: ({ text }) => `ha lanzado ${text}`,
  halted: () => "ha detenido el programa",
  notInInterface: ({ routine }) =>
    `${routine} no está en la interfaz de la unidad, con la cabecera del enunciado`,
  misspelt: ({ text, written, meant }) =>
    `${text}. ¿${written ? `${written} debería` : "Debería"} ser ${meant}?`,
  doesNotLink: () => "no se puede enlazar",

  // What follows "Por revisar:".
  inconclusive: ({ code, end }) => `${code} ${endingText(end)}`,
  inconclusiveLoad: ({ path, end }) => `al cargarse, ${path} ${endingText(end)}`,
  unreadableHandIn: ({ why }, say) => `el material entregado ${say(why)}`,
  mayBeUnopened: ({ obstacles }, say) => obstacles.map(say).join("; "),
  absentImport: ({ name }) =>
    `importa ${name}, que no se ha entregado ni está en la biblioteca de Python`,
  needsOwnFile: ({ file }) => `necesita su propio ${file}, que no se puede usar`,
  rivalFiles: ({ name, paths }) =>
    `${paths.join(" y ")} son distintos, y cualquiera podría ser ${name}`,
  mayBeMisnamed: ({ name, paths }) =>
    `no se ha encontrado ${name}, y puede que esté en ${paths.join(" o ")}`,
  hiddenDoubt: () => "no se ha podido evaluar una comprobación oculta",
  unmarkedPart: ({ part }) => `${part} aún no se ha corregido a mano`,
  sharedFile: ({ name, path }) => `falta ${name}, pero ${path} contiene también su código`,
  otherEncoding: ({ path }) =>
    `${path} no es texto UTF-8, así que Python lo rechaza. Guárdalo como UTF-8`,
  newerSyntax: ({ text, python, place }, say) =>
    `${at(place, say)} tiene un error de sintaxis, o necesita un Python posterior a ${python} (${text})`,
  notInLibrary: ({ name, python, place }, say) =>
    `${at(place, say)} usa ${name}, que aquí Python ${python} no tiene. Está mal escrito, o necesita otro Python`,
  dependsOnChance: () =>
    "la respuesta esperada depende de lo que saque random, así que otra también puede ser correcta",
  assertsNothing: () => "su prueba no comprueba nada, así que pasarla no demuestra nada",
  mayBeForbidden: ({ name, place }, say) =>
    `${at(place, say)} llama a ${name}, que puede ser el suyo o el prohibido`,
  changedGiven: ({ path, name }) =>
    `necesita ${name} de su propio ${path}, y se ejecuta con el que se repartió`,
  ownWords: ({ part, isSure }) =>
    isSure
      ? `${part} da las respuestas correctas, con palabras distintas de las de la solución`
      : `${part} responde con palabras distintas de las de la solución, y puede ser correcto o no`,
  lastPlace: ({ part }) =>
    `${part} difiere de la solución en 1 en el último decimal, lo que puede deberse solo al redondeo`,
  arrayTooLong: ({ length }) => `un vector de ${length} es demasiado largo para llenarlo`,
  arrayUnseen: () =>
    "no se puede ver el vector que guarda sus elementos, así que puede ser circular o no. Para que se vea, debe estar en un campo público, con el nombre que tiene en la plantilla",
  reuseUnseen: ({ length }) =>
    `un vector de ${length} casillas es demasiado largo para darle la vuelta, así que puede ser circular o no`,
  makesNoNode: ({ unit }) =>
    `${unit} no crea ningún nodo con New, así que no está hecha con punteros`,
  waitsToLeave: ({ program }) => `para salir, ${program} espera una tecla que no se le ha dado`,
  hasMenu: () => "parece tener un menú que no se supera con una sola tecla",
  mayBeInMenu: ({ key }) =>
    `se ha jugado pulsando ${key} en su menú, así que no se han podido juzgar del todo sus pasos y su final`,
  hasOwnQueue: ({ path, units }) => `${path} tiene una cola propia, y no usa ${units.join(" ni ")}`,
  mayNeedOwnTypes: ({ path, unit }) =>
    `puede que ${path} necesite su propia ${unit}, que no es la del enunciado`,
  needsFaultyUnit: ({ path, unit }) =>
    `${path} necesita su propia ${unit}, que tiene fallos, así que el error podría estar ahí`,
  absentModule: ({ path, name }) =>
    `${path} necesita ${name}, que no está entre los módulos entregados`,
  declaredEnum: ({ path, name }) =>
    `usa el const enum ${name}, que ${path} solo declara, así que solo funciona después de tsc`,
  cannotBuild: ({ path, cause }, say) =>
    `${path} no se puede compilar con las comprobaciones: ${say(cause)}`,
  unreadableScreen: ({ program }) =>
    `no se han podido distinguir la cola o las pilas en lo que dibuja ${program}`,
  playsOnlyOnOwnUnit: ({ path, unit }) =>
    `${path} juega con su propia ${unit}, que no ha pasado las comprobaciones, pero no con una correcta`,
  turboPascalName: ({ path, line, name }) =>
    `${path}, línea ${line}, usa ${name}, que existe en Turbo Pascal y no en Free Pascal`,
  absentUnit: ({ path, unit }) => `${path} usa la unidad ${unit}, que no está en esta máquina`,
  needsOwnTypes: ({ path, unit, cause }, say) =>
    `${path} necesita su propia ${unit}, que no se puede usar: ${say(cause)}`,
  unopenedFile: ({ path, why }, say) => `${path} ${say(why)}`,
  onlineText: () => "hay texto en línea, que no se lee",

  // What follows the name of something that cannot be read.
  tooManyEntries: ({ limit }) =>
    `contiene más de ${limit.toLocaleString("es")} archivos y carpetas`,
  tooManySources: ({ limit }) => `contiene más de ${limit} archivos de código`,
  tooLarge: ({ mebibytes, isUnpacked }) =>
    `supera el límite de ${mebibytes} MiB${isUnpacked ? ", descomprimido" : ""}`,
  refusedBySystem: ({ reason }) => `no se puede leer: ${reason}`,
  damaged: ({ reason }) => `está dañado (${reason})`,
  wrongChecksum: () => "está dañado (su suma de verificación no coincide)",
  needsPassword: () => "necesita una contraseña",
  otherCompression: () =>
    "está comprimido con un método distinto de Deflate. Vuelve a comprimirlo en zip",
  link: () => "es un enlace o no se puede abrir",
  otherArchive: () => "es un archivo comprimido que no es un zip",
  notebook: () => "es un cuaderno, que no se ejecuta. Guarda su código en un archivo .py",
  notNamedAsCode: () => "puede contener el trabajo, pero no tiene nombre de archivo de código",
  nestedTooDeep: () => "está dentro de demasiados zips",
  holdsUnreadable: ({ path, why }, say) => `contiene ${path}, que ${say(why)}`,
};

function endingText({ cause, status, signal }: End): string {
  if (cause === "hang") return "no termina nunca";
  if (cause === "stall") return "ha esperado demasiado, sin trabajar";
  if (cause === "memory") return `ha usado más de ${MEMORY_LIMIT_MIB} MiB de memoria`;
  if (cause === "output") return `ha impreso más de ${OUTPUT_LIMIT_MIB} MiB`;
  if (cause === "stack")
    return "tiene una recursión infinita, o más profunda de lo que permite un navegador";
  if (cause === "writing") return `ha escrito más de ${WRITING_LIMIT_MIB} MiB en archivos`;
  return `ha terminado el proceso (${signal ?? `código de salida ${status}`})`;
}

function hasNo(
  owner: string,
  { name, nearMiss }: { name: string; nearMiss: string | undefined },
): string {
  return `${owner} no tiene ${name}${nearMiss ? `. ¿${nearMiss} debería ser ${name}?` : ""}`;
}

function at(place: Place | undefined, say: Say): string {
  return place ? say({ kind: "place", ...place }) : "el trabajo";
}

function keysText(count: number): string {
  return `${count} ${count === 1 ? "tecla" : "teclas"}`;
}
