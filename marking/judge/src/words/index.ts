export type { Say } from "./catalogue.js";
export { endingText, inEnglish } from "./english.js";
export { markJson } from "./mark-json.js";
export { interpreterLines, markLines } from "./mark-lines.js";
export { feedbackPage } from "./pages/feedback-page.js";
export { markup, page } from "./pages/html.js";
export type { Html } from "./pages/html.js";
export { heldNotes, reviewNotes } from "./review-notes.js";
export { sayIn } from "./say-in.js";
