#include "client/keys/keys.h"

#include <string.h>
#include <utf8proc.h>

#include "core/util/text.h"

int key_folded(int key)
{
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

int key_direction(int key)
{
    static const char letters[] = "adwshlkj"; /* in the order of enum direction, twice */
    const char *found = key > 0 && key <= 'z' ? strchr(letters, key_folded(key)) : NULL;

    if (key >= PRESS_ARROW && key < PRESS_ARROW + DIRECTIONS)
        return key - PRESS_ARROW;
    return found ? (int)(found - letters) % DIRECTIONS : -1;
}

void entry_type(struct entry *entry, int key)
{
    size_t len = strlen(entry->text);
    uint8_t bytes[4];

    if (key == PRESS_ERASE) {
        entry->text[len ? text_fit(entry->text, len - 1) : 0] = '\0';
    } else if (key >= ' ' && key < PRESS_ARROW) {
        size_t used = (size_t)utf8proc_encode_char(key, bytes);
        if (len + used >= sizeof entry->text)
            return;
        memcpy(entry->text + len, bytes, used);
        entry->text[len + used] = '\0';
    }
}
