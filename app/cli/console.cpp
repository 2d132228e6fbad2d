#include "console.h"

#include <kerf/formats/messages.h>

#include <iostream>

namespace kerf::cli {

void print(std::string_view bytes)
{
    if (!(std::cout << bytes << std::flush))
        throw Error(Message::tr("standard output cannot be written"));
}

void tell(const Message& message)
{
    if (!message.isEmpty())
        std::cerr << "kerf-cli: " << translated(message).toStdString() << '\n';
}

} // namespace kerf::cli
