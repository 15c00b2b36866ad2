import { markup } from "@tapete/judge/words";
import type { Labels } from "./labels.js";

/** Puts the page's fixed elements in its body. */
export function layOut(title: string, labels: Labels): void {
  const html = markup`<header>
  <h1>${title}</h1>
  <button id="check" aria-keyshortcuts="Control+Enter">${labels.check}</button>
  <label class="button">${labels.open}<input id="open" type="file" accept=".py,.pyw,.txt" multiple></label>
  <button id="download">${labels.download}</button>
  <button popovertarget="versions">${labels.goBack}</button>
  <div id="versions" popover></div>
</header>
<p id="alert" class="note review" role="alert"></p>
<main>
  <section id="work">
    <div id="tabs" role="tablist" aria-label="${labels.files}"></div>
    <div id="editor" role="tabpanel"></div>
    <p id="leaving" class="quiet">${labels.leaving}</p>
  </section>
  <section id="result" tabindex="0" aria-label="${labels.result}">
    <p id="status" role="status"></p>
    <div id="mark"><p>${labels.invitation}</p></div>
  </section>
</main>`;
  document.title = title;
  document.body.insertAdjacentHTML("afterbegin", html.source);
}

export function element(id: string): HTMLElement {
  return document.getElementById(id)!;
}

export function button(text: string, onClick: () => void): HTMLButtonElement {
  return Object.assign(document.createElement("button"), { textContent: text, onclick: onClick });
}
