pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd>=1.4)

twinlane_layer(core/recording USES core/history)
target_link_libraries(core_recording PRIVATE PkgConfig::zstd)

# Whatever opens projects can open recordings too.
target_link_libraries(core_project INTERFACE core_recording)
