/* Headers of the PROXY protocol. However a whole one is cut, its first part is only partial. */
#include "server/net/proxy_header.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    struct proxy_header header, part;
    enum proxy_status status = proxy_header_parse(&header, (struct span){ bytes, size });

    assert(status != PROXY_PARTIAL || size < PROXY_HEADER_MAX);
    if (status != PROXY_WHOLE)
        return 0;
    assert(header.len <= size);
    for (size_t len = 0; len < header.len; len++) {
        status = proxy_header_parse(&part, (struct span){ bytes, len });
        assert(status == PROXY_PARTIAL);
    }
    return 0;
}
