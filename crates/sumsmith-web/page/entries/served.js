// The page of `sumsmith serve`.

import { start } from "../app/main.js";
import { show as room } from "../app/room/room.js";

start(new URL("../styles/puzzle.css", import.meta.url).href, room);
