# Completion for race2048 and race2048-server. The words come from their --help.
# shellcheck shell=bash

_race2048() {
    local program=$1 word=$2 before=$3 command=${COMP_WORDS[1]} help words
    ((COMP_CWORD > 1)) && [[ $command != -* ]] || command=
    help=$("$program" ${command:+"$command"} --help 2>/dev/null)
    if [[ $command && $help == *"[SERVER FLAGS]"* ]]; then
        help+=$'\n'$("$program-server" --help 2>/dev/null)
    fi

    if [[ $before =~ ^--[a-z-]+$ && $help =~ \ \ $before\ ([^ ]+) ]]; then
        case ${BASH_REMATCH[1]} in
        DIR) compopt -o dirnames 2>/dev/null ;;
        *\|*) words=${BASH_REMATCH[1]//|/ } ;;
        esac
    elif [[ $command && $word != -* && $help == *" FILE "* ]]; then
        compopt -o default 2>/dev/null
    elif [[ $command && $word != -* && $help == *"[ADDRESS]"* ]]; then
        words=$(compgen -A hostname)
    elif [[ $word != -* && $COMP_CWORD == 1 && $program != *-server ]]; then
        words=$(sed -n 's/^  race2048 \([a-z][a-z]*\).*/\1/p' <<<"$help")
    else
        words=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help" | sort -u)
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$word")
}

complete -F _race2048 race2048 race2048-server
