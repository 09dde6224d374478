/** The web client for APIs, which talks to one server and respects its rate limits. */
@NullMarked
package herald.remote.http;

import org.jspecify.annotations.NullMarked;
