cmake_minimum_required(VERSION 4.4)
project(FloatAPoint LANGUAGES CXX)

add_subdirectory(../../.. squall EXCLUDE_FROM_ALL) # Wherever your copy of Squall is.

add_executable(float_a_point main.cpp)
target_link_libraries(float_a_point PRIVATE squall::sim)
