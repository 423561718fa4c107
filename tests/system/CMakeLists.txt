add_library(test_system STATIC process.cpp temp_folder.cpp)
target_include_directories(test_system PUBLIC ${PROJECT_SOURCE_DIR})
