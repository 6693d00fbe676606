#include "server/commands/help.h"

#include "server/session/output.h"

void help_list(struct session *session, const struct command *commands)
{
    output_comment(session, "Slide the tiles; two alike merge. The first to make the target wins.");
    for (const struct command *command = commands; command->verb; command++)
        output_comment(session, "  %-37s %s%s", command->usage,
                       command->needs.who & (HOST | SURE_HOST) ? "host: " : "", command->deed);
    if (session_typed(session))
        output_comment(session, "Quicker moves: left alone, or letters such as wasd, or arrows.");
}

static void explain_key(struct session *session, const char *name, const char *meaning)
{
    output_comment(session, "  %-14s %s", name, meaning);
}

void help_explain(struct session *session, const struct command *command,
                  const struct option *settings)
{
    output_comment(session, "%s", command->usage);
    output_comment(session, "%s", command->about);
    for (const struct command_key *key = command->keys; key->name; key++)
        explain_key(session, key->name, key->meaning);
    if (settings)
        explain_key(session, "preset", "classic, sprint or survival");
    for (const struct option *setting = settings; setting && setting->key; setting++)
        explain_key(session, setting->key, setting->help);
    if (command->needs.when != ALWAYS)
        explain_key(session, "race", "the race that it is meant for");
    explain_key(session, "tag", "any word of yours, which comes back in the answer");
    if (command->keys[0].name)
        output_comment(session, "The %s= may be left out.", command->keys[0].name);
    output_comment(session, "Example: %s", command->example);
}
