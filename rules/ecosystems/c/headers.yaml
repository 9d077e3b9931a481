# yaml-language-server: $schema=../../../docs/pack.schema.json
# The headers that C and C++ packages provide. Each build tool has its own name for a library.
rewrites:
  # `libfoo-2.0`, `Foo3` and `unofficial-foo` all tend to install `foo.h` or `foo/`.
  c-bare-name:
    - ['^unofficial-|^lib', '']
    - ['[-_]?\d[\d.]*$', '']

ecosystems:
  c:
    separators: /
    ignore_case: true
    imports:
      - '{value}'
      - "{value}{'.h .hpp'|split:' '}"
      - "{value|rewrite:'c-bare-name'}"
      - "{value|rewrite:'c-bare-name'}{'.h .hpp'|split:' '}"
      - "lib{value|rewrite:'c-bare-name'}"
      - "lib{value|rewrite:'c-bare-name'}.h"
      - "{value|replace:'^lib',''}"
      - "{value|replace:'-','_'}"
      - "{value|replace:'[-_]','/'}"
      - "{value|replace:'-(cpp|cxx|c)$',''}"
    names:
      '{abseil,abseil-cpp}': [absl]
      activemq-cpp: [activemq]
      asio: [asio.hpp, asio, boost/asio.hpp, boost/asio]
      '{awssdk,aws-sdk-cpp}': [aws]
      '{benchmark,google_benchmark,googlebenchmark}': [benchmark/benchmark.h]
      '{blas,openblas}': [cblas.h]
      'boost-*': [boost]
      boost-test: [boost/test]
      '{bzip2,bz2}': [bzlib.h]
      '{c-ares,libcares}': [ares.h]
      capnproto: [capnp]
      cassandra-cpp-driver: [cassandra.h]
      catch2: [catch2, catch.hpp, catch_amalgamated.hpp]
      cli11: [CLI/CLI.hpp, CLI11.hpp]
      clickhouse-cpp: [clickhouse/client.h]
      '{cnats,libnats}': [nats/nats.h, nats.h]
      couchbase_cxx_client: [libcouchbase, couchbase]
      cpp-httplib: [httplib.h]
      '{crow,crowcpp-crow}': [crow.h, crow_all.h]
      '{cudatoolkit,cuda}': [cuda.h, cuda_runtime.h]
      '{curses,ncurses,ncursesw}': [ncurses.h, curses.h, ncursesw]
      dd-trace-cpp: [datadog/tracer.h]
      eigen: [Eigen, eigen3]
      '{etcd-cpp-api,etcd-cpp-apiv3}': [etcd/Client.hpp, etcd/SyncClient.hpp]
      '{ffmpeg,libavcodec,libavformat,libavutil,libavfilter,libswscale}': [libavcodec, libavformat, libavutil, libavfilter, libswscale]
      fftw: [fftw3.h]
      fltk: [FL]
      freertos_kernel: [FreeRTOS.h, freertos]
      '{freetype,freetype2}': [ft2build.h, freetype]
      glew: [GL/glew.h]
      '{glib,glib2,glib-2.0,gio-2.0,gobject-2.0}': [glib.h, glib, glib-object.h, gio]
      gmp: [gmp.h, gmpxx.h]
      '{grpc,grpc++}': [grpcpp, grpc++, grpc/grpc.h]
      '{gstreamer,gstreamer-*}': [gst]
      '{gtest,gmock,googletest}': [gtest, gmock]
      '{gtk,gtk2,gtk3,gtk4,gtk+-*,gtkmm,gtkmm-*}': [gtk, gtkmm, gtkmm.h]
      harfbuzz: [hb.h, harfbuzz]
      hdf5: [hdf5.h, H5Cpp.h]
      '{hiredis,redis++,redis-plus-plus,cpp_redis}': [hiredis, hiredis.h, sw/redis++, cpp_redis, boost/redis.hpp]
      '{icu,icu-uc,icu-i18n}': [unicode]
      '{influxdb,influxdb-cxx}': [InfluxDBFactory.h, InfluxDB]
      '{jpeg,libjpeg,libjpeg-turbo}': [jpeglib.h, turbojpeg.h]
      jsoncpp: [json/json.h, json/value.h, jsoncpp]
      juce: [JuceHeader.h, juce_core, juce_audio_processors, juce_gui_basics]
      libarchive: [archive_entry.h]
      '{libevent,event}': [event2]
      libmemcached: [libmemcached, libmemcached-1.0]
      '{libmosquitto,pahomqttcpp,paho-mqtt,paho-mqtt-c,paho-mqtt-cpp,paho-mqttpp3}':
        [mosquitto.h, MQTTClient.h, MQTTAsync.h, mqtt/async_client.h, mqtt_client.h, PubSubClient.h]
      '{libssl,libcrypto,ssl,crypto}': [openssl]
      libusb: [libusb.h, libusb-1.0]
      llvm: [llvm, llvm-c]
      '{lua,luajit}': [lua.h, lua.hpp, lauxlib.h]
      '{lz4,liblz4}': [lz4.h, lz4frame.h]
      '{mariadb-connector-c,libmariadb}': [mysql.h, mariadb]
      '{microsoft.gsl,ms-gsl}': [gsl/gsl]
      '{mongocxx,mongoc-1.0,libmongoc-1.0,mongo-c-driver,mongo-cxx-driver}': [mongocxx, mongoc, mongoc.h]
      '{mysql,mysqlclient,libmysql,libmysqlclient,mysql-connector-cpp}':
        [mysql.h, mysql/mysql.h, mysqlx, mysql_driver.h, cppconn, boost/mysql.hpp]
      neopixelbus: [NeoPixelBus.h, NeoPixelBusLg.h, NeoPixelBrightnessBus.h, NeoPixelAnimator.h]
      '{nlohmann_json,nlohmann-json,json}': [nlohmann]
      ocilib: [occi.h, ocilib.h, ocilib.hpp]
      onnxruntime: [onnxruntime_cxx_api.h, onnxruntime_c_api.h]
      opencl: [CL, OpenCL]
      '{opencv,opencv4}': [opencv2]
      '{opengl,gl}': [GL, OpenGL, GLES2, GLES3, glad]
      openmp: [omp.h]
      '{openmpi,mpich}': [mpi.h]
      opentelemetry-cpp: [opentelemetry]
      '{pcre,libpcre,libpcre2-8}': [pcre.h, pcre2.h]
      '{postgresql,libpq,pq,libpqxx,pqxx}': [libpq-fe.h, postgresql/libpq-fe.h, pqxx]
      prometheus-cpp: [prometheus]
      '{protobuf,protobuf-lite,libprotobuf-c}': [google/protobuf, protobuf-c]
      '{qt,qt5,qt6,qtbase,qt5-base,qt5core,qt6core,qt5widgets,qt6widgets}':
        [QtCore, QtGui, QtWidgets, QtQuick, QObject, QString, QApplication, QCoreApplication, QGuiApplication]
      '{rabbitmq-c,librabbitmq,amqpcpp,amqp-cpp}': [amqp.h, rabbitmq-c, amqpcpp.h, SimpleAmqpClient]
      range-v3: [range/v3]
      '{rclcpp,roscpp}': [rclcpp, ros/ros.h]
      '{rdkafka,rdkafka++,librdkafka,cppkafka}': [librdkafka, rdkafka.h, rdkafkacpp.h, cppkafka]
      '{sdl,sdl2,sdl3}': [SDL.h, SDL2, SDL3]
      sentry-native: [sentry.h]
      '{sqlite,sqlite3,unofficial-sqlite3,sqlitecpp,sqlite_orm,sqlite-orm}': [sqlite3.h, SQLiteCpp, sqlite_orm]
      stb: [stb_image.h, stb_image_write.h, stb_truetype.h, stb]
      taglib: [taglib, taglib.h, fileref.h, tpropertymap.h]
      '{tbb,onetbb}': [tbb, oneapi/tbb, oneapi/tbb.h]
      '{tiff,libtiff-4}': [tiffio.h]
      tomlplusplus: [toml++]
      '{upnp,libupnp,pupnp}': [upnp.h, upnp/upnp.h]
      '{utf8cpp,utfcpp}': [utf8.h]
      vulkan-headers: [vulkan]
      wxwidgets: [wx]
      '{zeromq,libzmq,cppzmq,czmq,libczmq}': [zmq.h, zmq.hpp, czmq.h]
      '{zlib-ng,z}': [zlib.h]
