/* Requests to the page's port. Nothing of a request may come back in the head of its answer. */
#include "server/web/http.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct response response;

    if (!http_respond((struct span){ (const char *)data, size }, &response)) {
        assert(size < HTTP_REQUEST_MAX);
        return 0;
    }
    assert(response.request_len <= size);
    assert(strstr(response.head, "\r\n\r\n") == response.head + strlen(response.head) - 4);
    assert(response.upgrade || strstr(response.head, "Content-Security-Policy"));
    return 0;
}
