// An address that begins like one of the pages, but cannot be read.

import { t } from "../lib/i18n.js";
import { showNotice } from "../ui/page.js";

showNotice(t("sorry"), t("link.damaged", { cause: "" }));
