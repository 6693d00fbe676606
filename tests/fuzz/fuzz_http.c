/* Requests to the page's port. None may add a line to the head of its answer, or put a quote into
 * the address that invitations and the fetching script are made of. */
#include "server/web/http.h"
#include "tests/fuzz/fuzz.h"

static void check_head(const char *head)
{
    const char *line = head;

    assert(strstr(head, "\r\n\r\n") == head + strlen(head) - 4);
    for (; *line; line += strlen("\r\n")) {
        line += strcspn(line, "\r\n");
        assert(line[0] == '\r' && line[1] == '\n');
    }
}

static void check(struct site *site, struct span request)
{
    struct response response;

    if (!http_respond(site, request, 0, &response)) {
        assert(request.len < REQUEST_MAX);
        return;
    }
    check_head(response.head);
    assert(response.request_len <= request.len);
    if (response.body.len || strstr(response.head, "Content-Type"))
        assert(strstr(response.head, "Content-Security-Policy"));
    assert(!strpbrk(url_format(&response.page).text, "'\"$`;\\ "));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct site plain = { .machine = "attic" };
    static struct site proxied = {
        .url = { .secure = true, .host = "race.example", .path = "/2048/" },
        .machine = "attic",
        .client = { "ELF", 3 },
    };
    struct span request = { (const char *)data, size };

    check(&plain, request);
    check(&proxied, request);
    return 0;
}
