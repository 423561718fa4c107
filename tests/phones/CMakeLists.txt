# A phone without a browser, for the other tests and the benchmark.
add_library(test_phone STATIC client.cpp)
target_link_libraries(test_phone PUBLIC ohhell_web nlohmann_json::nlohmann_json PRIVATE Boost::headers)
target_compile_definitions(test_phone PRIVATE BOOST_ASIO_DISABLE_CO_AWAIT)

# The page in Chromium, against the real program.
if(NOT WIN32 AND NOT OHHELL_SANITIZE)
    add_test(NAME phones COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:ohhell>)
endif()
