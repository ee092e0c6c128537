// Projector mode: tokens.css enlarges everything, and the page asks for the whole screen.

import { effect } from "@preact/signals";
import * as v from "valibot";
import { setting } from "./settings";

export const projector = setting("projector", v.boolean(), false);

effect(() => void document.documentElement.toggleAttribute("data-projector", projector.value));
