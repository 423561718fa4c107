# Bash completion for ohhell. Commands, options and presets are asked of the program, so it is never behind.

_ohhell() {
    local program=$1 typed=$2 before=$3 word command='' words=''
    local commands
    commands=$("$program" --help | sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command && $'\n'$commands$'\n' == *$'\n'$word$'\n'* ]]; then command=$word; fi
    done

    case $before in
        --db) ;;
        --trump) words='spades hearts diamonds clubs none' ;;
        --paper) words='a4 letter' ;;
        --dates) words='day-first month-first' ;;
        --scores) words='points totals games' ;;
        *)
            if [[ $typed == -* ]]; then
                words=$("$program" ${command:+"$command"} --help | sed -n 's/^  \(-h,\)\?\(--[a-z-]*\).*/\2/p')
            elif [[ $before == --rules || $before == rules ]]; then
                # Only plain ids: compgen would expand anything else that a rule set's name holds.
                words=$("$program" rules --json 2>/dev/null | grep -o '"id": *"[a-z-]*"' | cut -d'"' -f4)
            elif [[ -z $command ]]; then
                words=$commands
            fi
            ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

# With nothing to offer, bash completes file names.
complete -o default -F _ohhell ohhell
