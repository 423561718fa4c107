# In the order of the lists. A preset's base comes before it, and the first is the default.
set(core_presets traditional short judgement up-and-down down-only satans-bridge)
set(relative_presets nomination-whist kachuful boerenbridge rikiki plump pocha romanian-whist wizard skull-king rage
    skull-king-rascal joker raspisnoy fodinha)
# Release 1.0.0 did not have these, so a family may have rules of their own by the same name.
set(later_presets joker raspisnoy fodinha skull-king-rascal)

set(preset_rows "")
foreach(group core relative)
    foreach(id IN LISTS ${group}_presets)
        file(READ presets/${id}.toml toml)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS presets/${id}.toml)
        set(yields false)
        if(id IN_LIST later_presets)
            set(yields true)
        endif()
        string(APPEND preset_rows "{\"${id}\", PresetGroup::${group}, R\"toml(${toml})toml\", ${yields}},\n")
    endforeach()
endforeach()
configure_file(presets/preset_files.cpp.in preset_files.cpp @ONLY)

ohhell_library(model)
target_sources(ohhell_model PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/preset_files.cpp)
target_link_libraries(ohhell_model
    PUBLIC tl::expected
    PRIVATE Boost::headers fmt::fmt PkgConfig::tomlplusplus PkgConfig::utf8proc)
