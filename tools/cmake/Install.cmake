# What `cmake --install` puts where, and the Debian packages that `cpack` makes of it: one for each component.

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

function(twinlane_install program component)
    if(TARGET ${program})
        install(TARGETS ${program} COMPONENT ${component})
        install(FILES resources/install/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
    endif()
endfunction()

twinlane_install(twinlane-cli cli)
twinlane_install(twinlane window)
twinlane_install(twinlane-ros1 ros)
twinlane_install(twinlane-ros2 ros)

install(DIRECTORY resources/examples tools/python DESTINATION ${data}/twinlane COMPONENT cli
        PATTERN picture.jpg EXCLUDE PATTERN __pycache__ EXCLUDE)
install(DIRECTORY docs DESTINATION ${data}/doc/twinlane COMPONENT cli)
install(FILES README.md LICENSE DESTINATION ${data}/doc/twinlane COMPONENT cli)

if(TARGET twinlane)
    install(FILES resources/install/twinlane.desktop DESTINATION ${data}/applications COMPONENT window)
    install(FILES resources/install/twinlane.xml DESTINATION ${data}/mime/packages COMPONENT window)
    install(FILES resources/icons/twinlane.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT window)
endif()

# Linked libraries are found by dpkg-shlibdeps. What Qt loads while running is in the group "run".
file(STRINGS tools/packages.txt loaded REGEX "^run: ")
list(TRANSFORM loaded REPLACE "^run: " "")
string(REGEX REPLACE "[ ;]" ", " loaded "${loaded}")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Twinlane project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Scenario editor and simulator for automated vehicles and mobile robots")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_CLI_PACKAGE_NAME twinlane-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line, the examples, the Python client and the manual. It needs no Qt.")
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "python3, slurm-client")
set(CPACK_DEBIAN_WINDOW_PACKAGE_NAME twinlane)
set(CPACK_DEBIAN_WINDOW_DESCRIPTION "The desktop application.")
set(CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS "twinlane-cli (= ${PROJECT_VERSION}), ${loaded}")
set(CPACK_DEBIAN_WINDOW_PACKAGE_RECOMMENDS "ffmpeg, shared-mime-info")
set(CPACK_DEBIAN_ROS_PACKAGE_NAME twinlane-ros)
set(CPACK_DEBIAN_ROS_DESCRIPTION "The bridges to ROS 1 and ROS 2, and the stand-in robot.")
set(CPACK_DEBIAN_ROS_PACKAGE_RECOMMENDS twinlane-cli)
include(CPack)
