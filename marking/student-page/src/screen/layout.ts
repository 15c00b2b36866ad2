import { markup } from "@tapete/judge/words";
import type { Labels } from "./labels.js";

/** Puts the page's fixed elements in its body. */
export function layOut(title: string, labels: Labels): void {
  const keepsByPath = location.protocol === "file:" && navigator.userAgent.includes("Firefox/");
  const html = markup`<header>
  <h1>${title}</h1>
  <div id="actions">
    <button id="check" aria-keyshortcuts="Control+Enter">${labels.check}</button>
    <button id="run" aria-keyshortcuts="Control+Shift+Enter">${labels.run}</button>
    <button id="stop">${labels.stop}</button>
  </div>
  <label class="button">${labels.open}<input id="open" type="file" accept=".py,.pyw,.txt" multiple></label>
  <button id="download">${labels.download}</button>
  <button popovertarget="versions">${labels.goBack}</button>
  <div id="versions" popover></div>
</header>
<p id="alert" class="note review" role="alert"></p>
<p id="earlier" class="note" hidden>${labels.earlier}</p>
${keepsByPath && markup`<p class="note">${labels.keptByPath}</p>`}
<nav id="exercises" aria-label="${labels.exercises}"></nav>
<main>
  <section id="statement" tabindex="0" aria-label="${labels.statement}"></section>
  <section id="work">
    <div class="bar">
      <div id="tabs" role="tablist" aria-label="${labels.files}"></div>
      <button id="close">${labels.close}</button>
    </div>
    <div id="editor" role="tabpanel"></div>
    <p id="leaving"></p>
    <label class="bar">${labels.args}<input id="args" autocapitalize="off"></label>
    <div id="terminal" hidden>
      <div class="bar"><code id="command"></code><button id="hide">${labels.hide}</button></div>
      <div id="screen" role="log" tabindex="0" aria-label="${labels.output}"><span id="output"></span><span id="typing"><textarea id="keyboard" rows="1" aria-label="${labels.input}" autocapitalize="off" autocorrect="off" spellcheck="false"></textarea> <button id="end-input">${labels.endInput}</button></span><p id="ending"></p></div>
    </div>
  </section>
  <section id="result" tabindex="0" aria-label="${labels.result}">
    <p id="status" role="status"></p>
    <div id="mark"><p>${labels.invitation}</p></div>
  </section>
</main>`;
  document.title = title;
  document.body.insertAdjacentHTML("afterbegin", html.source);
}

export function showAlert(lines: readonly string[]): void {
  const alert = lines.join("\n");
  // A screen reader would read it out again at each key.
  if (element("alert").textContent !== alert) element("alert").textContent = alert;
}

export function element(id: string): HTMLElement {
  return document.getElementById(id)!;
}

export function button(text: string, onClick: () => void): HTMLButtonElement {
  return Object.assign(document.createElement("button"), { textContent: text, onclick: onClick });
}
