/* One pass before json-c sees the text. json-c lets through some of what is not JSON, differently
 * in each version, passes over duplicate keys and knows no lines. This pass builds nothing. */
#pragma once

#include "format/source.h"

/* Reports each fault. True if the source's text is now sound JSON, with its top value in `root`. */
bool hop_syntax_check(HopSource *source, HopJson *root);
