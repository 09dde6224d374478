/** Standard Diplomacy on any map, with islands and the customs of forum play: its tables, its steps and its reports. */
@NullMarked
package herald.rules.diplomacy;

import org.jspecify.annotations.NullMarked;
