# cmake -DROOT=FOLDER -P CheckLayers.cmake
#
# Fails if a source includes something that its layer may not use. Linking alone would not notice, since all
# headers are found from one root, and the libraries' from /usr/include.
cmake_minimum_required(VERSION 3.25)

# A layer may use those before it. The front ends may use all of them, but not each other.
set(layers model db/system db/formats db/store app/session app/present app/draw)
set(front_ends app/cli app/web app/ui)

# Pairs: the start of an include, and the only places that may have it.
set(restricted
    "<sqlite3"                                 "db/store/"
    "<SQLiteCpp/|\"db/store/sql\\."            "db/store/"
    "\"db/store/game_writes\\."                "db/store/|app/session/"
    "<wx/(convauto|strconv|string|buffer)\\."  "db/system/|db/formats/|app/ui/"
    "<wx/translation\\."                       "db/system/|app/ui/"
    "<wx/msw/"                                 "app/ui/platform/msw/"
    "<wx/"                                     "app/ui/"
    "<(gtk|gdk|gio|atk)/"                      "app/ui/platform/gtk/"
    "\"app/ui/platform/gtk/"                   "app/ui/platform/gtk/"
    "\"app/ui/platform/msw/"                   "app/ui/platform/msw/"
    "<glib|\"app/ui/platform/pango/"           "app/ui/platform/(gtk|msw|pango)/"
    "<(cairo|pango)"                           "app/draw/|app/ui/platform/(gtk|msw|pango)/"
    "<boost/(asio|beast)"                      "app/web/"
    "<(unistd|pwd|libintl|ifaddrs)\\.h"        "db/system/linux/"
    "<(winsock2|iphlpapi)\\.h"                 "db/system/windows/"
    "<(windows|shlobj|io|imm|dwmapi|uxtheme)\\.h" "db/system/windows/|app/draw/windows/|app/ui/platform/msw/"
    "\"db/system/windows/"                     "db/system/windows/"
    "<fcntl\\.h|<sys/"                         "db/system/(linux|windows)/"
    "<(filesystem|fstream)>"                   "db/|app/")

# Sets `allowed` to whether a file that may use the layers `usable` may have this include.
function(check_include file include usable)
    while(restricted)
        list(POP_FRONT restricted pattern places)
        if(include MATCHES "^(${pattern})")
            if(NOT file MATCHES "^(${places})")
                set(allowed FALSE PARENT_SCOPE)
                return()
            endif()
            break()
        endif()
    endwhile()
    list(JOIN usable "|" usable)
    if(include MATCHES "^\".*/" AND NOT include MATCHES "^\"(${usable})/")
        set(allowed FALSE PARENT_SCOPE)
    else()
        set(allowed TRUE PARENT_SCOPE)
    endif()
endfunction()

set(below "")
foreach(layer IN LISTS layers front_ends)
    file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/${layer}/*.cpp ${ROOT}/${layer}/*.hpp)
    foreach(file IN LISTS files)
        file(STRINGS ${ROOT}/${file} includes REGEX "^#include ")
        list(TRANSFORM includes REPLACE "^#include " "")
        # Our own headers are ours in angle brackets too.
        list(TRANSFORM includes REPLACE "^<((model|db|app|tests)/.*)>" "\"\\1\"")
        foreach(include IN LISTS includes)
            set(usable ${below} ${layer})
            check_include(${file} ${include} "${usable}")
            if(NOT allowed)
                message(SEND_ERROR "${file} may not include ${include}")
            endif()
        endforeach()
    endforeach()
    if(layer IN_LIST layers)
        list(APPEND below ${layer})
    endif()
endforeach()
