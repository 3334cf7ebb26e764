import { watchSettings } from "../common/settings.js";
import { isOn } from "../common/sites.js";
import { attend } from "./attend.js";

attend((listener) => watchSettings((settings) => listener(isOn(location.hostname, settings) ? settings : undefined)));
