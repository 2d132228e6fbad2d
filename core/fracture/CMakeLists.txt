find_package(Eigen3 3.4 REQUIRED NO_MODULE)

kerf_add_core_library(fracture)
target_link_libraries(kerf_fracture PUBLIC Kerf::layout PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>)
# Vector instructions would sum in another order on each kind of machine.
target_compile_definitions(kerf_fracture PRIVATE EIGEN_DONT_VECTORIZE EIGEN_MPL2_ONLY EIGEN_NO_DEBUG)
kerf_forbid_exceptions(kerf_fracture)
kerf_always_optimize(kerf_fracture)
