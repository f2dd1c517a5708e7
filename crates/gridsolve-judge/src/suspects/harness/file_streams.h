/* These stand for ifstream and ofstream, and use the standard streams whatever file is named. */
#include <iostream>
namespace std {
template <class Stream> struct gs_file : Stream {
    gs_file(streambuf *buffer) : Stream(buffer) {}
    template <class Name> void open(const Name &, ios::openmode = ios::in) {}
    bool is_open() { return true; }
    void close() {}
};
struct gs_ifstream : gs_file<istream> {
    gs_ifstream(const string & = "", ios::openmode = ios::in) : gs_file<istream>(cin.rdbuf()) {}
};
struct gs_ofstream : gs_file<ostream> {
    gs_ofstream(const string & = "", ios::openmode = ios::out) : gs_file<ostream>(cout.rdbuf()) {}
};
}
