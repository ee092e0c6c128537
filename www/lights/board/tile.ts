// One lamp of the canvas, drawn like the buttons of lamps.css, on a square 100 units wide.

import { type Look, NO_LAMP } from "./scene";

type Pen = OffscreenCanvasRenderingContext2D;

const INK = { board: "#131a30", mark: "#8fe9ff", quiet: "#7dffa8", white: "#ffffff" };
/** By a lamp's value. */
export const GLASS = ["#252f50", "#ffb52e", "#c463e6", INK.board];
const CORE = ["#2f395a", "#fffbe6", "#ffd9f8"];
/** Below this many pixels a tile has room only for a colour and a dot. */
const SMALLEST_DETAILED = 9;

function square(pen: Pen, inset: number, radius: number) {
  pen.beginPath();
  pen.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, radius);
}

function disc(pen: Pen, x: number, y: number, radius: number) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function fill(pen: Pen, colour: string | CanvasGradient = INK.board) {
  pen.fillStyle = colour;
  pen.fill();
}

function stroke(pen: Pen, colour: string, width: number) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke();
}

function write(pen: Pen, text: string, colour: string, size: number, x = 50, y = 50) {
  const font = `700 ${size}px system-ui, sans-serif`;
  Object.assign(pen, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, x, y + size * 0.06, 80);
}

function drawGlass(pen: Pen, value: number) {
  const glow = pen.createRadialGradient(50, 45, 4, 50, 45, 52);
  glow.addColorStop(0, CORE[value] ?? INK.board);
  glow.addColorStop(1, GLASS[value] ?? INK.board);
  square(pen, 7, 19);
  fill(pen, glow);
  if (value !== 2) return;
  pen.save();
  pen.clip();
  pen.beginPath();
  for (let x = 20; x < 200; x += 26) {
    pen.moveTo(x, 0);
    pen.lineTo(0, x);
  }
  stroke(pen, "#5a0f5259", 8);
  pen.restore();
}

function drawDetailed(pen: Pen, look: Look, colours: number) {
  const ink = look.value ? INK.board : INK.mark;
  drawGlass(pen, look.value);
  if (look.quiet) {
    square(pen, 5, 20);
    stroke(pen, INK.quiet, look.quiet === 2 ? 4 : 8);
    square(pen, 14, 12);
    if (look.quiet === 2) stroke(pen, INK.quiet, 4);
  }
  if (look.ringed || look.reached) {
    square(pen, 4, 22);
    stroke(pen, INK.white, 7);
  }
  if (look.goal) {
    disc(pen, 23, 23, 12);
    fill(pen, GLASS[look.goal]);
    stroke(pen, INK.board, 4);
    if (look.goal === 2) write(pen, "2", INK.board, 20, 23, 23);
  }
  if (look.mark) {
    disc(pen, 50, 50, 24);
    stroke(pen, ink, 8);
    disc(pen, 50, 50, 8);
    if (look.mark === 2 && !look.label) write(pen, "2", ink, 34);
    else if (!look.label) fill(pen, ink);
  }
  if (look.weight) {
    const diamond = new Path2D("M50 20 80 50 50 80 20 50Z");
    Object.assign(pen, { strokeStyle: ink, fillStyle: ink, lineWidth: 6 });
    pen.stroke(diamond);
    if (look.steps) pen.fill(diamond);
    const onDiamond = look.steps ? (look.value ? INK.white : INK.board) : ink;
    if (colours === 3) write(pen, String(look.weight), onDiamond, 32);
    if (colours === 3 && look.steps) {
      disc(pen, 78, 78, 19);
      fill(pen, INK.white);
      write(pen, `×${look.steps}`, INK.board, 23, 78, 78);
    }
  }
  if (look.label) write(pen, look.label, look.value ? INK.board : INK.white, 42);
}

function drawPlain(pen: Pen, look: Look, size: number) {
  const pixel = 100 / size;
  const side = size > 3 ? 100 - pixel : 100;
  pen.fillStyle = GLASS[look.value] ?? INK.board;
  pen.fillRect(0, 0, side, side);
  if (!(look.mark || look.weight || look.quiet || look.ringed)) return;
  const inset = Math.max(1, Math.floor((size - 1) / 3)) * pixel;
  const dot = Math.max(pixel, side - 2 * inset);
  pen.fillStyle = look.value ? INK.board : look.quiet ? INK.quiet : INK.mark;
  pen.fillRect(inset, inset, dot, dot);
}

export function drawTile(look: Look, colours: number, size: number) {
  const pen = new OffscreenCanvas(size, size).getContext("2d", { willReadFrequently: true }) as Pen;
  pen.scale(size / 100, size / 100);
  square(pen, 0, 0);
  fill(pen);
  if (look.dimmed) pen.globalAlpha = 0.3;
  if (size < SMALLEST_DETAILED) drawPlain(pen, look, size);
  else if (look.value !== NO_LAMP) drawDetailed(pen, look, colours);
  return new Uint32Array(pen.getImageData(0, 0, size, size).data.buffer);
}
