# What a designer needs: both programs, the samples, the manual and the desktop's entries.
# `cmake --install build --component tools` installs just these.
set(data_folder ${CMAKE_INSTALL_DATADIR}/kerf)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/kerf)

install(TARGETS kerf kerf-cli kerf_capi COMPONENT tools)
install(FILES ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}/kerf/libkerf.dll
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/kerf COMPONENT tools OPTIONAL)
# The samples name the images of the material presets as ../materials.
install(DIRECTORY examples resources/materials resources/samples resources/schemas
    DESTINATION ${data_folder} COMPONENT tools)
install(FILES ${PROJECT_BINARY_DIR}/translations/kerf_zh_CN.qm DESTINATION ${data_folder}/translations COMPONENT tools)
# Web pages are exported from these, which are there once scripts/build-web has run.
install(DIRECTORY ${web_folder}/html ${web_folder}/javascript DESTINATION ${data_folder} OPTIONAL COMPONENT tools)

install(DIRECTORY docs DESTINATION ${doc_folder} COMPONENT tools)
install(FILES README.md README.zh-CN.md CHANGELOG.md LICENSE.md DESTINATION ${doc_folder} COMPONENT tools)
install(FILES app/LICENSE DESTINATION ${doc_folder}/app COMPONENT tools)

# The manual links to these by their places in the checkout.
if(UNIX)
    set(links ${PROJECT_BINARY_DIR}/manual-links)
    file(MAKE_DIRECTORY ${links}/resources/loaders)
    file(CREATE_LINK ../../kerf/examples ${links}/examples SYMBOLIC)
    file(CREATE_LINK ../../../kerf/schemas ${links}/resources/schemas SYMBOLIC)
    file(CREATE_LINK ../../../../kerf/javascript ${links}/resources/loaders/javascript SYMBOLIC)
    file(CREATE_LINK ../../../../kerf/csharp ${links}/resources/loaders/csharp SYMBOLIC)
    install(DIRECTORY ${links}/ DESTINATION ${doc_folder} COMPONENT tools)
endif()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT kerf-cli.1 COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en
        $<TARGET_FILE:kerf-cli> --man > kerf-cli.1 DEPENDS kerf-cli VERBATIM)
    add_custom_target(kerf_man_page ALL DEPENDS kerf-cli.1)
    add_dependencies(kerf kerf_man_page)
    install(FILES ${PROJECT_BINARY_DIR}/kerf-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT tools)
endif()

if(UNIX AND NOT APPLE)
    install(FILES resources/desktop/kerf.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT tools)
    install(FILES resources/desktop/kerf.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT tools)
    install(FILES resources/icons/kerf.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT tools)
endif()
