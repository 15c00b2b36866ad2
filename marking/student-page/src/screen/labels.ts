// The page's own words. What it says of a student's work is the judge's. These are model-written.
import type { Lang } from "@tapete/judge/model";

const ENGLISH = {
  check: "Check",
  open: "Open files",
  download: "Download",
  goBack: "Go back",
  starter: "The starter",
  files: "Files",
  readOnly: "read only",
  result: "Result",
  invitation: "Write your code, or drop your .py files here. Then press Check, or Ctrl+Enter.",
  leaving: "Tab indents. To leave the editor, press Esc and then Tab.",
  starting: "Starting Python…",
  checking: "Checking…",
  outOfDate: "Out of date: your code has changed. Check again.",
  notKept: "This browser is not keeping your work. Download it before you leave.",
  notPython: (name: string) => `${name} was not opened: it is not a .py file.`,
  tooLarge: (name: string, mebibytes: number) =>
    `${name} was not opened: it is over ${mebibytes} MiB.`,
  failure: (why: string) =>
    `Something went wrong in this page. Download your work, and reload it or try another browser. (${why})`,
};

export type Labels = typeof ENGLISH;

const SPANISH: Labels = {
  check: "Comprobar",
  open: "Abrir archivos",
  download: "Descargar",
  goBack: "Volver atrás",
  starter: "El código inicial",
  files: "Archivos",
  readOnly: "solo lectura",
  result: "Resultado",
  invitation:
    "Escribe tu código, o arrastra aquí tus archivos .py. Luego pulsa Comprobar, o Ctrl+Intro.",
  leaving: "Tab sangra la línea. Para salir del editor, pulsa Esc y luego Tab.",
  starting: "Iniciando Python…",
  checking: "Comprobando…",
  outOfDate: "Resultado antiguo: tu código ha cambiado. Vuelve a comprobarlo.",
  notKept: "Este navegador no está guardando tu trabajo. Descárgalo antes de salir.",
  notPython: (name) => `No se ha abierto ${name}: no es un archivo .py.`,
  tooLarge: (name, mebibytes) => `No se ha abierto ${name}: ocupa más de ${mebibytes} MiB.`,
  failure: (why) =>
    `Algo ha fallado en esta página. Descarga tu trabajo, y recárgala o prueba otro navegador. (${why})`,
};

const CATALAN: Labels = {
  check: "Comprova",
  open: "Obre fitxers",
  download: "Baixa",
  goBack: "Torna enrere",
  starter: "El codi inicial",
  files: "Fitxers",
  readOnly: "només lectura",
  result: "Resultat",
  invitation:
    "Escriu el teu codi, o arrossega aquí els teus fitxers .py. Després prem Comprova, o Ctrl+Retorn.",
  leaving: "Tab sagna la línia. Per sortir de l'editor, prem Esc i després Tab.",
  starting: "S'està iniciant Python…",
  checking: "S'està comprovant…",
  outOfDate: "Resultat antic: el teu codi ha canviat. Torna a comprovar-lo.",
  notKept: "Aquest navegador no està desant la teva feina. Baixa-la abans de sortir.",
  notPython: (name) => `No s'ha obert ${name}: no és un fitxer .py.`,
  tooLarge: (name, mebibytes) => `No s'ha obert ${name}: ocupa més de ${mebibytes} MiB.`,
  failure: (why) =>
    `Alguna cosa ha fallat en aquesta pàgina. Baixa la teva feina, i recarrega-la o prova un altre navegador. (${why})`,
};

export const LABELS: Record<Lang, Labels> = { en: ENGLISH, es: SPANISH, ca: CATALAN };
