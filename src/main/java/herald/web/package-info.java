/** The workbench: web pages that Herald serves to the moderator's own browser, built on the application service. */
@NullMarked
package herald.web;

import org.jspecify.annotations.NullMarked;
