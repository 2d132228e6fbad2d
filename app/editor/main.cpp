#include "feature_list.h"
#include "window/workspace.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QStandardPaths>

int main(int argc, char** argv)
{
    QApplication application(argc, argv);
    kerf::Workspace::nameApplication();
    QApplication::setDesktopFileName("kerf");
    QSettings settings;
    kerf::Workspace workspace(settings, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                              kerf::addFeatures);

    QCommandLineParser parser;
    parser.setApplicationDescription(kerf::Workspace::tr("An editor for breakable 2D levels."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("level", kerf::Workspace::tr("The level to open. Without one, a sample opens."),
                                 "[level...]");
    parser.process(application);

    workspace.start(parser.positionalArguments());
    return QApplication::exec();
}
