// Draws figures on a canvas, in CSS pixels.
class Stage {
  constructor(canvas, frame) {
    Object.assign(this, { canvas, frame, pen: canvas.getContext("2d") });
  }

  begin() {
    const { canvas, frame, pen } = this;
    this.width = canvas.clientWidth;
    this.height = Math.round(
      Math.min(540, Math.max(260, (this.width * frame.height) / frame.width)),
    );
    this.scale = Math.min(this.width / frame.width, this.height / frame.height);
    canvas.style.height = `${this.height}px`;
    canvas.width = this.width * devicePixelRatio;
    canvas.height = this.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
  }

  project(point) {
    const middle = centerOf(this.frame);
    return {
      x: this.width / 2 + (point.x - middle.x) * this.scale,
      y: this.height / 2 + (point.y - middle.y) * this.scale,
    };
  }

  place(figure) {
    return {
      ...this.project(figure),
      width: figure.width * this.scale,
      height: figure.height * this.scale,
    };
  }

  write(text, x, y, size, color, room) {
    Object.assign(this.pen, { font: `600 ${size}px system-ui, sans-serif`, fillStyle: color });
    this.pen.fillText(text, x, y, room);
  }

  circle(center, radius) {
    this.pen.beginPath();
    this.pen.arc(center.x, center.y, radius, 0, 2 * Math.PI);
  }

  stroke(color, width) {
    Object.assign(this.pen, { strokeStyle: color, lineWidth: width }).stroke();
  }

  segment(from, to, color, width) {
    this.pen.beginPath();
    this.pen.moveTo(from.x, from.y);
    this.pen.lineTo(to.x, to.y);
    this.stroke(color, width);
  }

  bar(x, y, width, height, share) {
    Object.assign(this.pen, { fillStyle: "#000a" }).fillRect(x, y, width, height);
    Object.assign(this.pen, { fillStyle: "#f2f4f7" }).fillRect(
      x,
      y,
      width * Math.min(1, share),
      height,
    );
  }

  draw(figure) {
    this.pen.save();
    this.pen.fillStyle = figure.look.color;
    this[figure.look.kind]?.(figure, this.place(figure));
    this.pen.restore();
  }

  board() {
    this.pen.fillRect(0, 0, this.width, this.height);
  }

  box(figure, { x, y, width, height }) {
    const { pen } = this;
    if (!figure.id) return pen.fillRect(x, y, width + 0.5, height + 0.5);
    const gap = Math.min(width, height) * 0.05;
    pen.beginPath();
    pen.roundRect(x + gap, y + gap, width - 2 * gap, height - 2 * gap, 3 * gap);
    pen.fill();
    if (figure.look.lit) this.stroke("#fff", 2);
    const [middle, room] = [x + width / 2, width - 4 * gap];
    const size = Math.min(13, height * (figure.detail ? 0.22 : 0.32));
    if (size < 5) return;
    const ink = inkOn(figure.look.color);
    const lines = figure.detail
      ? [...wrapped(figure.look.label ?? "", room / (0.58 * size)), figure.detail.trim()]
      : [figure.look.label ?? ""];
    lines.forEach((line, index) =>
      this.write(
        line,
        middle,
        y + height / 2 - gap + (index - (lines.length - 1) / 2) * size * 1.15,
        size,
        ink,
        room,
      ),
    );
    if (figure.gauge >= 0)
      this.bar(x + 3 * gap, y + height - 3.2 * gap, width - 6 * gap, gap, figure.gauge);
  }

  disc(figure, place) {
    const center = centerOf(place);
    const radius = Math.max(place.width / 2, 2);
    this.circle(center, radius);
    this.pen.fill();
    if (figure.gauge < 0) return;
    this.stroke("#0008", 1);
    if (radius >= 5)
      this.write(
        figure.look.glyph ?? "",
        center.x,
        center.y + 1,
        radius * 1.1,
        inkOn(figure.look.color),
      );
    const thickness = Math.min(4, Math.max(1.5, radius / 4));
    this.bar(
      center.x - radius,
      center.y - radius - thickness - 1,
      2 * radius,
      thickness,
      figure.gauge,
    );
  }

  ring(figure, place) {
    this.circle(centerOf(place), place.width / 2);
    this.pen.globalAlpha = 0.1;
    this.pen.fill();
    this.pen.globalAlpha = 0.6;
    this.stroke(figure.look.color, 1);
  }

  line(figure, place) {
    this.segment(
      place,
      { x: place.x + place.width, y: place.y + place.height },
      figure.look.color,
      1.5,
    );
  }

  text(figure, place) {
    const center = centerOf(place);
    const word = (figure.look.label ?? "").replace(/^text_/, "").toUpperCase();
    const half = Math.ceil(word.length / 2);
    const lines = word.length > 3 ? [word.slice(0, half), word.slice(half)] : [word];
    this.pen.globalAlpha = figure.look.lit ? 1 : 0.6;
    lines.forEach((line, index) =>
      this.write(
        line,
        center.x,
        center.y + (index - (lines.length - 1) / 2) * place.height * 0.42,
        place.height * 0.42,
        figure.look.color,
        place.width * 0.92,
      ),
    );
  }
}

function inkOn(color) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 120 ? "#10141a" : "#fff";
}

// In one line or two.
function wrapped(text, columns) {
  const space =
    text.length > columns ? text.lastIndexOf(" ", Math.max(columns, text.indexOf(" "))) : -1;
  return space > 0 ? [text.slice(0, space), text.slice(space + 1)] : [text];
}
