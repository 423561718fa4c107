ohhell_library(db)
target_link_libraries(ohhell_db
    PUBLIC ohhell_model
    PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json PkgConfig::tomlplusplus SQLiteCpp SQLite::SQLite3 ${LIBCSV}
        PkgConfig::pugixml PkgConfig::libzip PkgConfig::xlsxwriter)
