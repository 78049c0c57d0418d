cmake_minimum_required(VERSION 3.13)
project(levelsmith C)

option(BUILD_SHARED_LIBS "Build a shared library, as Unity's editor, Godot and Dart need" OFF)
if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_library(levelsmith levelsmith.c)
set_target_properties(levelsmith PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(levelsmith PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
if(BUILD_SHARED_LIBS)
  target_compile_definitions(levelsmith PRIVATE LEVELSMITH_EXPORTS)
endif()

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  add_executable(example example.c)
  target_link_libraries(example levelsmith)
endif()
