#include "server/net/proxy_header.h"

#include <stdio.h>
#include <string.h>

static const char text_signature[] = "PROXY ";
static const char binary_signature[] = "\r\n\r\n\0\r\nQUIT\n";

static bool agrees_so_far(struct span bytes, const char *signature, size_t len)
{
    return memcmp(bytes.bytes, signature, MIN(bytes.len, len)) == 0;
}

/* Such as "PROXY TCP4 192.0.2.7 192.0.2.1 50123 2048", with CRLF. */
static enum proxy_status parse_text(struct proxy_header *header, struct span bytes)
{
    enum { LINE_LEN_MAX = 107 };
    const char *end = memmem(bytes.bytes, MIN(bytes.len, LINE_LEN_MAX), "\r\n", 2);
    char line[LINE_LEN_MAX] = "";
    char family[8] = "", guest[48] = "";

    if (!end)
        return bytes.len < LINE_LEN_MAX ? PROXY_PARTIAL : PROXY_MALFORMED;
    memcpy(line, bytes.bytes, (size_t)(end - bytes.bytes));
    header->len = (size_t)(end - bytes.bytes) + 2;
    sscanf(line, "PROXY %7s %47s", family, guest);
    if (strcmp(family, "UNKNOWN") == 0)
        return PROXY_WHOLE;
    if (strcmp(family, "TCP4") == 0)
        header->has_guest = uv_ip4_addr(guest, 0, &header->guest.v4) == 0;
    else if (strcmp(family, "TCP6") == 0)
        header->has_guest = uv_ip6_addr(guest, 0, &header->guest.v6) == 0;
    return header->has_guest ? PROXY_WHOLE : PROXY_MALFORMED;
}

/* After the signature come a command, a family, and the length of the rest, which begins with the
 * guest's address, the proxy's, and their two ports. */
static enum proxy_status parse_binary(struct proxy_header *header, struct span bytes)
{
    enum { COMMAND_AT = 12, FAMILY_AT = 13, LENGTH_AT = 14, REST_AT = 16 };
    enum { FOR_ITSELF = 0x20, FOR_A_GUEST = 0x21, TCP_IPV4 = 0x11, TCP_IPV6 = 0x21 };
    const uint8_t *at = (const uint8_t *)bytes.bytes;
    size_t address_len;
    void *address;

    if (bytes.len < REST_AT)
        return PROXY_PARTIAL;
    header->len = REST_AT + (size_t)(at[LENGTH_AT] << 8 | at[LENGTH_AT + 1]);
    if (header->len > PROXY_HEADER_MAX ||
        (at[COMMAND_AT] != FOR_ITSELF && at[COMMAND_AT] != FOR_A_GUEST))
        return PROXY_MALFORMED;
    if (bytes.len < header->len)
        return PROXY_PARTIAL;

    if (at[COMMAND_AT] == FOR_A_GUEST && at[FAMILY_AT] == TCP_IPV4) {
        header->guest.v4.sin_family = AF_INET;
        address = &header->guest.v4.sin_addr;
        address_len = sizeof header->guest.v4.sin_addr;
    } else if (at[COMMAND_AT] == FOR_A_GUEST && at[FAMILY_AT] == TCP_IPV6) {
        header->guest.v6.sin6_family = AF_INET6;
        address = &header->guest.v6.sin6_addr;
        address_len = sizeof header->guest.v6.sin6_addr;
    } else {
        return PROXY_WHOLE;
    }
    if (header->len < REST_AT + 2 * (address_len + sizeof(uint16_t)))
        return PROXY_MALFORMED;
    memcpy(address, at + REST_AT, address_len);
    header->has_guest = true;
    return PROXY_WHOLE;
}

enum proxy_status proxy_header_parse(struct proxy_header *header, struct span bytes)
{
    memset(header, 0, sizeof *header);
    if (agrees_so_far(bytes, text_signature, sizeof text_signature - 1))
        return parse_text(header, bytes);
    if (agrees_so_far(bytes, binary_signature, sizeof binary_signature - 1))
        return parse_binary(header, bytes);
    return PROXY_MALFORMED;
}
