add_library(test_histories STATIC histories.cpp)
target_link_libraries(test_histories PUBLIC ohhell_db test_system)
