// The viewer of any game: it plays a row of scenes, and in a battle explains each event.

const FINENESS = 100;
const STEPS_PER_SECOND = 3;
const HIT_SECONDS = 0.7;
const LOG_LINES = 9;

function decodeStills(film) {
  let earlier = [];
  return film.stills.map((still) => {
    const figures = earlier.slice(0, still.shared);
    const numbers = still.figures.split(" ").map(Number);
    for (let at = 0; at + 8 <= numbers.length; at += 8) {
      const [x, y, width, height, gauge] = numbers
        .slice(at + 2, at + 7)
        .map((value) => value / FINENESS);
      const detail = film.texts[numbers[at + 7]];
      figures.push({
        look: film.looks[numbers[at]],
        id: numbers[at + 1],
        x,
        y,
        width,
        height,
        gauge,
        detail,
      });
    }
    earlier = figures;
    return { tick: still.tick, caption: still.caption, figures };
  });
}

// The number of items at the start that pass.
function countWhile(items, passes) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

const centerOf = (figure) => ({ x: figure.x + figure.width / 2, y: figure.y + figure.height / 2 });

// A battle is framed on wherever its units ever are, and any other game on its board.
function frameOf(stills, isBattle) {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  const margin = isBattle ? 1.5 : 0;
  for (const figure of stills.flatMap((still) => still.figures)) {
    if (isBattle ? figure.gauge < 0 : figure.look.kind !== "board") continue;
    bounds.left = Math.min(bounds.left, figure.x - margin);
    bounds.top = Math.min(bounds.top, figure.y - margin);
    bounds.right = Math.max(bounds.right, figure.x + figure.width + margin);
    bounds.bottom = Math.max(bounds.bottom, figure.y + figure.height + margin);
  }
  if (bounds.left > bounds.right) return { x: 0, y: 0, width: 1, height: 1 };
  return {
    x: bounds.left,
    y: bounds.top,
    width: bounds.right - bounds.left,
    height: bounds.bottom - bounds.top,
  };
}

function explainEvent(event, seconds) {
  const signs = { add: "+", multiply: "×", divide: "÷", limit: "limit", take: "takes" };
  const step = ({ step: kind, value }) =>
    kind === "add" && value < 0 ? `− ${-value}` : `${signs[kind] ?? ""} ${value}`.trim();
  const shortName = (name, index) =>
    index > 0 && name.startsWith(`${event.causes[index - 1]}.`)
      ? name.slice(event.causes[index - 1].length + 1)
      : name;
  return [
    element("h3", {}, event.text),
    aside(`At ${seconds.toFixed(2)} s`),
    element(
      "ol",
      { class: "chain" },
      event.causes.map((name, index) => element("li", {}, shortName(name, index))),
    ),
    event.arithmetic &&
      table(
        "arithmetic",
        { Step: "", By: "number", Leaves: "number" },
        event.arithmetic.map((note) => [note.reason ?? "amount", step(note), note.result]),
      ),
  ];
}

class Viewer {
  constructor(film) {
    this.film = film;
    this.stills = decodeStills(film);
    this.isBattle = film.ticks_per_second > 0;
    this.rate = film.ticks_per_second || STEPS_PER_SECOND;
    [this.start, this.end] = [this.stills[0].tick, this.stills.at(-1).tick];
    Object.assign(this, { tick: this.start, speed: 1, isPlaying: false, targets: [] });
    this.build();
    new ResizeObserver(() =>
      requestAnimationFrame(() => {
        const holder = this.canvas.parentNode;
        holder.scrollLeft = (holder.scrollWidth - holder.clientWidth) / 2;
        this.draw();
      }),
    ).observe(this.canvas);
  }

  build() {
    const nudge = (id, text, label, steps) =>
      element("button", { id, "aria-label": label, click: () => this.step(steps) }, text);
    const speeds = [0.25, 0.5, 1, 2, 4, 16].map((speed) =>
      element("option", { value: speed }, `${speed}×`),
    );
    const speed = element(
      "select",
      {
        id: "speed",
        "aria-label": "Speed",
        change: () => {
          this.speed = Number(speed.value);
        },
      },
      speeds,
    );
    speed.value = 1;
    this.canvas = element("canvas", { id: "stage", click: (event) => this.click(event) });
    this.stage = new Stage(this.canvas, frameOf(this.stills, this.isBattle));
    this.button = element(
      "button",
      { id: "play", click: () => this.play(!this.isPlaying) },
      "Play",
    );
    this.slider = element("input", {
      id: "scrub",
      type: "range",
      min: this.start,
      max: this.end,
      "aria-label": "Time",
      input: () => this.seek(Number(this.slider.value)),
    });
    this.clock = element("output", { id: "clock", class: "faint" });
    this.log = element("div", { id: "log", class: "log" });
    this.explanation = element(
      "div",
      { id: "explanation", "aria-live": "polite" },
      aside(
        this.isBattle
          ? "Click a hit, in the picture or the list, to see its chain of effects and its arithmetic."
          : "Click anything to see what it is.",
      ),
    );
    this.node = element(
      "div",
      { class: "split" },
      element(
        "div",
        {},
        element("div", { class: `scrolls ${this.film.game}` }, this.canvas),
        element(
          "div",
          { class: "controls transport" },
          this.button,
          nudge("back", "‹", "Step back", -1),
          nudge("forward", "›", "Step forward", 1),
          this.slider,
          speed,
          this.clock,
        ),
      ),
      element(
        "div",
        {},
        this.log,
        this.explanation,
        this.film.omitted_events > 0 &&
          aside(`The last ${counted(this.film.omitted_events, "event")} are left out.`),
      ),
    );
  }

  stillIndex() {
    return countWhile(this.stills, (still) => still.tick <= this.tick) - 1;
  }

  seek(tick) {
    this.tick = Math.min(this.end, Math.max(this.start, tick));
    this.draw();
  }

  step(count) {
    this.play(false);
    this.seek(this.stills[this.stillIndex() + count]?.tick ?? this.tick);
  }

  play(isPlaying) {
    this.isPlaying = isPlaying;
    this.button.textContent = isPlaying ? "Pause" : "Play";
    cancelAnimationFrame(this.request);
    if (!isPlaying) return this.seek(this.isBattle ? this.tick : Math.round(this.tick));
    if (this.tick >= this.end) this.tick = this.start;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      this.seek(this.tick + ((now - before) / 1000) * this.rate * this.speed);
      before = now;
      if (this.tick >= this.end) this.play(false);
      else this.request = requestAnimationFrame(advance);
    };
    this.request = requestAnimationFrame(advance);
  }

  // Whatever is in both this still and the next glides between them.
  figuresNow() {
    const [still, next] = this.stills.slice(this.stillIndex(), this.stillIndex() + 2);
    if (!next || this.tick === still.tick) return still.figures;
    const share = (this.tick - still.tick) / (next.tick - still.tick);
    const later = new Map(next.figures.map((figure) => [figure.id, figure]));
    return still.figures.map((figure) => {
      const goal = figure.id ? later.get(figure.id) : undefined;
      return goal
        ? {
            ...figure,
            x: figure.x + (goal.x - figure.x) * share,
            y: figure.y + (goal.y - figure.y) * share,
          }
        : figure;
    });
  }

  // Where a unit was when the event happened.
  placeAt(event, id) {
    const index = Math.max(0, countWhile(this.stills, (still) => still.tick <= event.tick) - 1);
    const figure = id ? this.stills[index].figures.find((each) => each.id === id) : undefined;
    return figure && this.stage.place(figure);
  }

  drawHit(event, age) {
    const { stage } = this;
    const victim = this.placeAt(event, event.subject_id);
    if (!victim) return;
    const isChosen = event === this.chosen;
    const attacker = (isChosen || age < 0.3) && this.placeAt(event, event.actor_id);
    if (attacker)
      stage.segment(
        centerOf(attacker),
        centerOf(victim),
        isChosen ? "#fff" : "#fff4",
        isChosen ? 2 : 1,
      );
    const label = { x: centerOf(victim).x, y: victim.y - 12 - 18 * age };
    const text = rounded(event.amount, 1);
    stage.pen.globalAlpha = isChosen ? 1 : 1 - 0.6 * age;
    Object.assign(stage.pen, {
      font: "600 13px system-ui, sans-serif",
      strokeStyle: "#000",
      lineWidth: 3,
    }).strokeText(text, label.x, label.y);
    stage.write(text, label.x, label.y, 13, "#fff");
    stage.pen.globalAlpha = 1;
    this.targets.push({ ...label, hit: event, reach: 12, choose: () => this.explain(event) });
  }

  draw() {
    if (this.canvas.clientWidth === 0) return;
    const figures = this.figuresNow();
    const happened = countWhile(this.film.events, (event) => event.tick < this.tick);
    this.stage.begin();
    this.targets = [];
    for (const figure of figures) {
      this.stage.draw(figure);
      const place = this.stage.place(figure);
      if (figure.id)
        this.targets.push({
          ...centerOf(place),
          reach: place.width / 2 + 4,
          choose: () => this.inspect(figure),
        });
    }
    const ageOf = (event) => (this.tick - event.tick) / this.rate / HIT_SECONDS;
    const recent = this.film.events.slice(
      countWhile(this.film.events, (event) => ageOf(event) >= 1),
      happened,
    );

    // Each unit shows one hit, or the numbers would pile up: the chosen one, or else its latest.
    const hits = recent.filter((event) => event.event === "hit");
    const shown = new Map(
      [...hits, ...hits.filter((hit) => hit === this.chosen)].map((hit) => [hit.subject_id, hit]),
    );
    for (const hit of shown.values()) this.drawHit(hit, ageOf(hit));
    this.slider.value = this.tick;
    this.clock.value = this.isBattle
      ? `${(this.tick / this.rate).toFixed(1)} of ${(this.end / this.rate).toFixed(1)} s`
      : `${Math.floor(this.tick)} of ${this.end}`;
    this.drawLog(figures, happened);
  }

  // It is rebuilt only when it changes, so that its lines can be clicked during play.
  drawLog(figures, happened) {
    const isOver = this.tick >= this.end;
    const state = `${this.isBattle ? happened : this.stillIndex()} ${isOver} ${this.film.events.indexOf(this.chosen)}`;
    if (state === this.loggedState) return;
    this.loggedState = state;
    const endings =
      this.film.game === "puzzle"
        ? { first: "Solved", second: "Lost" }
        : { first: "A wins", second: "B wins", draw: "A draw" };
    const { caption } = this.stills[this.stillIndex()];
    const lines = this.film.events
      .slice(Math.max(0, happened - LOG_LINES), happened)
      .reverse()
      .map((event) =>
        element(
          "button",
          {
            class: `${sideClasses[(event.actor ?? event.subject)?.side]} ${event === this.chosen ? "chosen" : ""}`,
            title: event.text,
            "data-event": event.event,
            click: () => this.explain(event),
          },
          element("span", {}, event.text),
        ),
      );
    refill(
      this.log,
      isOver && element("h3", {}, endings[this.film.outcome] ?? "The end"),
      caption && paragraph(element("b", {}, caption)),
      figures
        .filter((figure) => figure.look.kind === "note")
        .map((figure) => paragraph(figure.look.label)),
      lines,
    );
  }

  explain(event) {
    this.chosen = event;
    refill(this.explanation, explainEvent(event, event.tick / this.rate));
    this.play(false);
  }

  inspect(figure) {
    const hit = this.film.events.findLast(
      (event) => event.event === "hit" && event.subject_id === figure.id && event.tick < this.tick,
    );
    if (hit) this.explain(hit);
    else refill(this.explanation);
    this.explanation.prepend(element("h3", {}, figure.look.label, " ", faint(figure.detail)));
  }

  click(event) {
    const distance = (target) => Math.hypot(target.x - event.offsetX, target.y - event.offsetY);
    const near = this.targets.filter((target) => distance(target) <= target.reach).reverse();
    near.sort((one, other) => distance(one) - distance(other))[0]?.choose();
  }
}

views.film = (film) => {
  window.viewer = new Viewer(film);
  return window.viewer.node;
};
