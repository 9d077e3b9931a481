# yaml-language-server: $schema=../../../docs/pack.schema.json
# C and C++ libraries for networks, cryptography, media, graphics and numerical work.
rules:
  - id: libraries/asio
    field: stack.libraries
    value: asio
    name: Asio
    url: https://think-async.com/Asio
    signals:
      - native:asio
      - include:{asio.hpp,asio,boost/asio.hpp,boost/asio}

  - id: libraries/botan
    field: stack.libraries
    value: botan
    name: Botan
    url: https://botan.randombit.net
    signals:
      - native:{botan,botan-2,botan-3}
      - include:botan

  - id: libraries/cpp-httplib
    field: stack.libraries
    value: cpp-httplib
    name: cpp-httplib
    url: https://github.com/yhirose/cpp-httplib
    signals:
      - native:{httplib,cpp-httplib}
      - include:httplib.h

  - id: libraries/cpr
    field: stack.libraries
    value: cpr
    name: cpr
    url: https://docs.libcpr.org
    signals:
      - native:cpr
      - include:cpr

  - id: libraries/eigen
    field: stack.libraries
    value: eigen
    name: Eigen
    url: https://eigen.tuxfamily.org
    signals:
      - native:{eigen,eigen3}
      - include:{Eigen,eigen3}

  - id: libraries/ffmpeg
    field: stack.libraries
    value: ffmpeg
    name: FFmpeg
    url: https://ffmpeg.org
    signals:
      - native:{ffmpeg,libavcodec,libavformat,libavutil,libavfilter,libswscale}
      - include:{libavcodec,libavformat,libavutil,libavfilter,libswscale}

  - id: libraries/freetype
    field: stack.libraries
    value: freetype
    name: FreeType
    url: https://freetype.org
    signals:
      - native:{freetype,freetype2}
      - include:{ft2build.h,freetype}

  - id: libraries/glfw
    field: stack.libraries
    value: glfw
    name: GLFW
    url: https://www.glfw.org
    signals:
      - native:{glfw,glfw3}
      - include:GLFW

  - id: libraries/glm
    field: stack.libraries
    value: glm
    name: GLM
    url: https://github.com/g-truc/glm
    signals:
      - native:glm
      - include:glm

  - id: libraries/gnutls
    field: stack.libraries
    value: gnutls
    name: GnuTLS
    url: https://gnutls.org
    signals:
      - native:gnutls
      - include:gnutls

  - id: libraries/gstreamer
    field: stack.libraries
    value: gstreamer
    name: GStreamer
    url: https://gstreamer.freedesktop.org
    signals:
      - native:{gstreamer,gstreamer-*}
      - include:gst

  - id: libraries/hdf5
    field: stack.libraries
    value: hdf5
    name: HDF5
    url: https://www.hdfgroup.org
    signals:
      - native:hdf5
      - include:{hdf5.h,H5Cpp.h}

  - id: libraries/libcurl
    field: stack.libraries
    value: libcurl
    name: libcurl
    url: https://curl.se/libcurl
    signals:
      - native:{curl,libcurl}
      - include:curl

  - id: libraries/libevent
    field: stack.libraries
    value: libevent
    name: libevent
    url: https://libevent.org
    signals:
      - native:{libevent,event}
      - include:event2

  - id: libraries/libjpeg
    field: stack.libraries
    value: libjpeg
    name: libjpeg
    url: https://libjpeg-turbo.org
    signals:
      - native:{jpeg,libjpeg,libjpeg-turbo}
      - include:{jpeglib.h,turbojpeg.h}

  - id: libraries/libpng
    field: stack.libraries
    value: libpng
    name: libpng
    url: http://www.libpng.org
    signals:
      - native:{png,libpng}
      - include:png.h

  - id: libraries/libsodium
    field: stack.libraries
    value: libsodium
    name: libsodium
    url: https://libsodium.org
    signals:
      - native:{sodium,libsodium,unofficial-sodium}
      - include:{sodium.h,sodium}

  - id: libraries/libupnp
    field: stack.libraries
    value: libupnp
    name: Portable UPnP SDK
    url: https://pupnp.github.io/pupnp
    signals:
      - native:{upnp,libupnp,pupnp}
      - include:{upnp.h,upnp/upnp.h}

  - id: libraries/libusb
    field: stack.libraries
    value: libusb
    name: libusb
    url: https://libusb.info
    signals:
      - native:{libusb,libusb-1.0}
      - include:{libusb.h,libusb-1.0}

  - id: libraries/libuv
    field: stack.libraries
    value: libuv
    name: libuv
    url: https://libuv.org
    signals:
      - native:{libuv,uv}
      - include:uv.h

  - id: libraries/llvm
    field: stack.libraries
    value: llvm
    name: LLVM
    url: https://llvm.org
    signals:
      - native:llvm
      - include:{llvm,llvm-c}

  - id: libraries/mbedtls
    field: stack.libraries
    value: mbedtls
    name: Mbed TLS
    url: https://www.trustedfirmware.org/projects/mbed-tls
    signals:
      - native:mbedtls
      - include:mbedtls

  - id: libraries/mpi
    field: stack.libraries
    value: mpi
    name: MPI
    url: https://www.mpi-forum.org
    signals:
      - native:{mpi,openmpi,mpich}
      - include:mpi.h

  - id: libraries/opencl
    field: stack.libraries
    value: opencl
    name: OpenCL
    url: https://www.khronos.org/opencl
    signals:
      - native:opencl
      - include:{CL,OpenCL}

  - id: libraries/opengl
    field: stack.libraries
    value: opengl
    name: OpenGL
    url: https://www.opengl.org
    signals:
      - native:{opengl,gl}
      - include:{GL,OpenGL,GLES2,GLES3,glad}

  - id: libraries/openmp
    field: stack.libraries
    value: openmp
    name: OpenMP
    url: https://www.openmp.org
    signals:
      - native:openmp
      - include:omp.h
      - code:"#pragma omp"

  - id: libraries/openssl
    field: stack.libraries
    value: openssl
    name: OpenSSL
    url: https://www.openssl.org
    signals:
      - native:{openssl,libssl,libcrypto,ssl,crypto}
      - include:openssl

  - id: libraries/taglib
    field: stack.libraries
    value: taglib
    name: TagLib
    url: https://taglib.org
    signals:
      - native:taglib
      - include:{taglib,taglib.h,fileref.h,tpropertymap.h}

  - id: libraries/tbb
    field: stack.libraries
    value: tbb
    name: oneTBB
    url: https://github.com/uxlfoundation/oneTBB
    signals:
      - native:{tbb,onetbb}
      - include:{tbb,oneapi/tbb,oneapi/tbb.h}

  - id: libraries/vulkan
    field: stack.libraries
    value: vulkan
    name: Vulkan
    url: https://www.vulkan.org
    signals:
      - native:{vulkan,vulkan-headers}
      - include:vulkan

tests:
  - name: an-own-header-of-the-same-name
    files: {png.h: "int load(void);\n", main.c: "#include \"png.h\"\n#include <curl/curl.h>\n"}
    expect: {asserted: [libcurl], not_asserted: [libpng]}
