# Each of these may use only those before it.

ohhell_library(system system EXCEPT system/${other_system})
target_link_libraries(ohhell_system PUBLIC ohhell_model PRIVATE wx_base)

ohhell_library(formats formats)
# In two batches, so that both cores have work to the end.
set_target_properties(ohhell_formats PROPERTIES UNITY_BUILD_BATCH_SIZE 30)
target_link_libraries(ohhell_formats
    PUBLIC ohhell_system
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::tomlplusplus ${LIBCSV} PkgConfig::expat PkgConfig::libzip ${LIBXLSXWRITER})

ohhell_library(store store)
target_link_libraries(ohhell_store
    PUBLIC ohhell_formats
    PRIVATE Boost::headers fmt::fmt SQLiteCpp SQLite::SQLite3)
