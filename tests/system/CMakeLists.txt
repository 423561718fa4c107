file(GLOB sources CONFIGURE_DEPENDS *.cpp ${this_system}/*.cpp)
add_library(test_system STATIC ${sources})
target_include_directories(test_system PUBLIC ${PROJECT_SOURCE_DIR})
