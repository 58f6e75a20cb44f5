// Buttons that copy a citation or an address.

import { all } from "./dom.js";

for (const button of all("button[data-copy], button[data-copy-address]")) {
  const label = button.textContent;
  button.onclick = async () => {
    const text =
      button.dataset.copy || button.closest("div")?.querySelector(".citation")?.textContent || "";
    try {
      await navigator.clipboard.writeText(text.trim());
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      prompt("Copy this:", text.trim());
    }
  };
}
