/** Learns from the page where the arcade lives. A page's script imports this before all else. */

import { mountAt, PLAIN_FILES } from "../../pages/addresses.ts";

const { root = "/" } = document.documentElement.dataset;
mountAt({ root: new URL(root, location.href).pathname, files: root === PLAIN_FILES.root });
