/* For a build without the page. */
#include "server/system/console.h"
#include "server/web/web.h"

void web_open(struct web *web, uv_loop_t *loop, const struct options *options,
              struct public_address *public_address)
{
    (void)web, (void)loop, (void)options, (void)public_address;
    fail(STATUS_FAILED,
         "--web: this build has no page (" WEB_ABSENT "); see to that and build again");
}
