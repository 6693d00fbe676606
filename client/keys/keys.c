#include "client/keys/keys.h"

#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

#include "core/util/buffer.h"
#include "core/util/text.h"

enum { IDEOGRAPHIC_SPACE = 0x3000, FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };

bool key_is_character(int key)
{
    return key >= ' ' && key != PRESS_ERASE && key < PRESS_ARROW;
}

int key_folded(int key)
{
    static const char qwerty[] = "qwertyuiopasdfghjklzxcvbnm";
    static const wchar_t *const layouts[] = {
        L"йцукенгшщзфывапролдячсмить", /* Russian */
        L"йцукенгшщзфівапролдячсмить", /* Ukrainian */
        L"qςερτυθιοπασδφγηξκλζχψωβνμ", /* Greek */
    };

    if (!key_is_character(key))
        return key;
    /* Input methods for Chinese and Japanese type these wide forms of ASCII. */
    if (key == IDEOGRAPHIC_SPACE)
        return ' ';
    if (key >= FULL_WIDTH_FIRST && key <= FULL_WIDTH_LAST)
        key = key - FULL_WIDTH_FIRST + '!';
    key = utf8proc_tolower(key);
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        const wchar_t *place = wcschr(layouts[i], (wchar_t)key);
        if (place)
            return qwerty[place - layouts[i]];
    }
    return key;
}

int key_direction(int key)
{
    static const char letters[] = "adwshlkj"; /* in the order of enum direction, twice */

    if (key >= PRESS_ARROW && key < PRESS_ARROW + DIRECTIONS)
        return key - PRESS_ARROW;
    key = key_folded(key);
    const char *found = key >= 'a' && key <= 'z' ? strchr(letters, key) : NULL;
    return found ? (int)(found - letters) % DIRECTIONS : -1;
}

const char *key_advice(int key)
{
    if (key & PRESS_PASTED)
        return "Pasted text is ignored here.";
    if (key_is_character(key) && key_folded(key) > '~')
        return "Use the arrows, or switch to English.";
    return NULL;
}

const char *key_advice_in_play(int key)
{
    if (key == 'r')
        return "Your board still has a move; play on.";
    return key_is_character(key) && key != ' ' ? "Move with the arrows or WASD." : NULL;
}

int key_from_azerty(int key, bool *azerty)
{
    if (key == 'z' || key == 'w') {
        *azerty = key == 'z';
        return 'w';
    }
    if (*azerty && key == 'q')
        return 'a';
    if (*azerty && key == PRESS_ESCAPE)
        return 'q';
    return key;
}

static void append(struct entry *entry, int character)
{
    uint8_t bytes[4];
    size_t len = strlen(entry->text);
    size_t used = (size_t)utf8proc_encode_char(character, bytes);

    if (len + used >= sizeof entry->text)
        return;
    memcpy(entry->text + len, bytes, used);
    entry->text[len + used] = '\0';
}

enum entry_state entry_type(struct entry *entry, int key)
{
    size_t len = strlen(entry->text);

    key &= ~PRESS_PASTED;
    if (key == PRESS_ENTER)
        return ENTRY_DONE;
    if (key == PRESS_ESCAPE)
        return ENTRY_CANCELLED;
    if (key == PRESS_ERASE && len)
        entry->text[text_fit(entry->text, len - 1)] = '\0';
    else if (key == CONTROL('U'))
        entry->text[0] = '\0';
    else if (key_is_character(key))
        append(entry, key);
    return ENTRY_OPEN;
}

bool name_prompt_type(struct name_prompt *prompt, int key, char name[NAME_BYTES_MAX + 1])
{
    enum entry_state state = entry_type(&prompt->typed, key);

    prompt->open = state == ENTRY_OPEN;
    if (state != ENTRY_DONE || !*prompt->typed.text)
        return false;
    prompt->fault = name_parse_new(prompt->typed.text, name);
    prompt->open = prompt->fault != NULL;
    return !prompt->fault;
}
