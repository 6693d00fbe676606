/* For a build without the page. */
#include "server/system/console.h"
#include "server/web/web.h"

void web_open(struct web *web, uv_loop_t *loop, const struct options *options,
              struct whereabouts *whereabouts)
{
    (void)web, (void)loop, (void)options, (void)whereabouts;
    fail(STATUS_FAILED,
         "--web: this build has no page (" WEB_ABSENT "); see to that and build again");
}
