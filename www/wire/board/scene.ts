// The wire in 3D. This is the only module that imports three.js. It draws a picture only after
// the string, the metal, the camera or the size has changed.

import {
  CatmullRomCurve3,
  Group,
  MathUtils,
  Mesh,
  PerspectiveCamera,
  Plane,
  Raycaster,
  Scene,
  SphereGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { tokenColour } from "../../shell/theme";
import type { Point, View } from "../engine";
import { cordFinish, metalFinish } from "./finishes";
import { FRAME, type Lens, lens } from "./lens";

const DISTANCE = { first: 34, min: 14, max: 70 };
const KEY_TURN = Math.PI / 18;
const KEY_ZOOM = 0.85;
/** The first view is a little from the side, where the rings can be seen to be rings. */
const FIRST_DIRECTION = new Vector3(0.3, 0.2, 1);
const FRONT = new Vector3(0, 0, 1);
/** A finish only darkens, so metal starts brighter than its colour. */
const GLEAM = 3.4;
const MOST_PIXEL_RATIO = 2;

const vector = (point: Point) => new Vector3(...point);

function tube(points: Point[], closed: boolean, radius: number, sides: number) {
  const curve = new CatmullRomCurve3(points.map(vector), closed);
  return new TubeGeometry(curve, points.length * 3, radius, sides, closed);
}

function createModel() {
  const [steel, brass, cord] = [metalFinish(), metalFinish(), cordFinish()];
  const metal = new Group();
  const string = new Mesh(undefined, cord);
  let shape: string | undefined;

  function forge({ metal: [wire = [], ...rings], metalRadius }: View) {
    for (const part of metal.children) if (part instanceof Mesh) part.geometry.dispose();
    metal.clear().add(new Mesh(tube(wire, false, metalRadius, 14), steel));
    for (const ring of rings)
      metal.add(new Mesh(tube(ring.slice(1), true, metalRadius, 14), brass));
    for (const end of [...wire.slice(0, 1), ...wire.slice(-1)]) {
      metal.add(new Mesh(new SphereGeometry(metalRadius * 1.25).translate(...end), brass));
    }
  }
  return {
    parts: [metal, string],
    show(view: View) {
      if (view.shape !== shape) forge(view);
      shape = view.shape;
      string.geometry.dispose();
      string.geometry = tube(view.string, true, view.stringRadius, 8);
    },
    paint() {
      steel.color.set(tokenColour("--wire-steel")).multiplyScalar(GLEAM);
      brass.color.set(tokenColour("--wire-brass")).multiplyScalar(GLEAM);
      cord.color.set(tokenColour("--wire-string"));
    },
  };
}

function lensOf(
  camera: PerspectiveCamera,
  size: Vector2,
): Pick<Lens, "toScreen" | "nearness" | "toSpace"> {
  return {
    toScreen(point) {
      const { x, y } = vector(point).project(camera);
      return { x: ((1 + x) * size.x) / 2, y: ((1 - y) * size.y) / 2 };
    },
    nearness: (point) => -vector(point).dot(camera.getWorldDirection(new Vector3())),
    toSpace({ x, y }, through, nearer) {
      const ahead = camera.getWorldDirection(new Vector3());
      const inPlane = vector(through).addScaledVector(ahead, -nearer);
      const caster = new Raycaster();
      caster.setFromCamera(new Vector2((2 * x) / size.x - 1, 1 - (2 * y) / size.y), camera);
      const plane = new Plane().setFromNormalAndCoplanarPoint(ahead, inPlane);
      return caster.ray.intersectPlane(plane, new Vector3())?.toArray() ?? through;
    },
  };
}

export function createScene(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  const model = createModel();
  const camera = new PerspectiveCamera(30, 1, 1, 200);
  const scene = new Scene().add(...model.parts);
  const controls = new OrbitControls(camera, canvas);
  controls.minDistance = DISTANCE.min;
  controls.maxDistance = DISTANCE.max;
  const size = new Vector2(1, 1);
  let request: number | undefined;
  let fresh: View | undefined;

  function draw() {
    if (fresh) model.show(fresh);
    fresh = request = undefined;
    renderer.render(scene, camera);
  }
  function drawSoon() {
    request ??= requestAnimationFrame(draw);
  }
  function lookFrom(direction: Vector3) {
    controls.target.set(0, FRAME.middle, 0);
    camera.position.copy(direction).setLength(DISTANCE.first).add(controls.target);
    controls.update();
  }
  const handles: Pick<Lens, "turn" | "zoom" | "front"> = {
    turn(dx, dy) {
      controls.rotateLeft(dx * KEY_TURN);
      controls.rotateUp(dy * KEY_TURN);
    },
    zoom: (steps) => controls.dollyIn(KEY_ZOOM ** steps),
    front: () => lookFrom(FRONT),
  };
  function cameraChanged() {
    camera.updateMatrixWorld();
    lens.value = { ...lensOf(camera, size), ...handles };
    drawSoon();
  }
  const sizes = new ResizeObserver(() => {
    size.set(canvas.clientWidth || 1, canvas.clientHeight || 1);
    renderer.setDrawingBufferSize(size.x, size.y, Math.min(devicePixelRatio, MOST_PIXEL_RATIO));
    camera.aspect = size.x / size.y;
    const height = Math.max(FRAME.height, FRAME.width / camera.aspect);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / DISTANCE.first));
    camera.updateProjectionMatrix();
    // Resizing clears the canvas, which would blink until the next frame.
    draw();
    cameraChanged();
  });

  lookFrom(FIRST_DIRECTION);
  sizes.observe(canvas);
  controls.addEventListener("change", cameraChanged);
  canvas.addEventListener("webglcontextrestored", drawSoon);
  return {
    show(view: View) {
      fresh = view;
      drawSoon();
    },
    paint() {
      model.paint();
      drawSoon();
    },
    dispose() {
      if (request) cancelAnimationFrame(request);
      sizes.disconnect();
      controls.dispose();
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
