// Two rows of holes. Where a row is too long for its pane, the style sheet stands the board on end.

const MOST_DRAWN = 12; // counters in a hole; its number is always shown
const NARROWEST_HOLE = 34; // pixels

class SowingBoard extends Board {
  /** @param {ConstructorParameters<typeof Board>} given */
  constructor(...given) {
    super(...given);
    const holes = this.sites.length / 2;
    this.element.className = "board rows";
    this.element.style.setProperty("--holes", String(holes));
    for (const [site, button] of this.buttons.entries()) {
      const north = site >= holes;
      button.classList.add("hole", north ? "north" : "south");
      button.style.setProperty("--place", String(north ? 2 * holes - site : site + 1));
      button.append(
        make("span", { className: "name" }, this.sites[site]),
        make("span", { className: "cup" }),
        make("span", { className: "number" }),
      );
    }
    this.watcher = new ResizeObserver(([{ contentRect }]) => {
      const upright = contentRect.width < holes * NARROWEST_HOLE + 16;
      requestAnimationFrame(() => this.element.classList.toggle("upright", upright));
    });
    this.watcher.observe(this.element.parentElement ?? this.element);
  }

  close() {
    this.watcher.disconnect();
  }

  /** @param {Position} position */
  show(position) {
    for (const [site, counters] of position.cells.entries()) this.fill(site, counters);
    this.flag("last", this.sitesOf(position, "lift").slice(0, 1));
    this.flag("taken", this.sitesOf(position, "take"));
    this.flag("active", []);
  }

  /** @param {number} site @param {number} counters */
  fill(site, counters) {
    const button = this.buttons[site];
    const drawn = Math.min(counters, MOST_DRAWN);
    const cup = one(".cup", button);
    cup.style.setProperty("--count", String(drawn));
    cup.replaceChildren(...Array.from({ length: drawn }, () => make("i")));
    one(".number", button).textContent = String(counters);
    button.ariaLabel = `${this.sites[site]} ${counters}`;
  }

  /** Act out a move, counter by counter. Long moves quicken. @param {Position} before @param {Position} after @param {Stage} stage */
  async animate(before, after, stage) {
    const cells = [...before.cells];
    let lap = 0;
    let hand = 0;
    this.show({ ...before, events: [] });
    for (const { event, site, amount } of after.events) {
      if (event === "lift") [lap, hand] = [lap + 1, amount];
      else if (event === "drop" || event === "bank") hand -= amount;
      if (event !== "bank") cells[site] += event === "drop" ? amount : -amount;
      this.fill(site, cells[site]);
      this.flag("active", [site]);
      stage.say(event === "take" ? `Lap ${lap}: takes ${amount}.` : `Lap ${lap}: ${hand} in hand.`);
      const milliseconds = event === "drop" ? 170 : event === "lift" ? 300 : 600;
      if (!(await stage.wait(milliseconds / Math.min(1 + lap / 6, 20)))) return;
    }
  }
}
