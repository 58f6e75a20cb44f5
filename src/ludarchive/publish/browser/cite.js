// Buttons that copy a citation or an address.

import { all, make, one } from "./dom.js";

for (const row of all(".cite > div")) {
  const style = make("span", { className: "unseen" }, ` ${one(".aside", row).textContent}`);
  const button = make("button", { type: "button" }, "Copy", style);
  button.dataset.copy = "";
  row.append(button);
}

for (const button of all("button[data-copy], button[data-copy-address]")) {
  const label = [...button.childNodes];
  button.onclick = async () => {
    const text =
      button.dataset.copy || button.closest("div")?.querySelector(".citation")?.textContent || "";
    try {
      await navigator.clipboard.writeText(text.trim());
      button.textContent = "Copied";
      setTimeout(() => button.replaceChildren(...label), 1500);
    } catch {
      prompt("Copy this:", text.trim());
    }
  };
}
