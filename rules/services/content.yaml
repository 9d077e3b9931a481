# yaml-language-server: $schema=../../docs/pack.schema.json
# File storage, media, hosted search, content management and maps.
rules:
  - id: services/airtable
    field: stack.services
    value: airtable
    name: Airtable
    url: https://airtable.com
    signals:
      - npm:airtable
      - pypi:pyairtable
      - string:"api.airtable.com/v0"[role=source]

  - id: services/algolia
    field: stack.services
    value: algolia
    name: Algolia
    url: https://www.algolia.com
    signals:
      - npm:{algoliasearch,@docsearch/react,@docsearch/js}
      - pypi:algoliasearch
      - go:github.com/algolia/algoliasearch-client-go
      - php:Algolia
      - jvm:com.algolia
      - configured(gem:{algolia,algoliasearch-rails}[scope=runtime])
      - selected-backend:algolia

  - id: services/appwrite
    field: stack.services
    value: appwrite
    name: Appwrite
    url: https://appwrite.io
    signals:
      - npm:{appwrite,node-appwrite,react-native-appwrite}
      - pypi:appwrite
      - pub:appwrite

  - id: services/azure-blob-storage
    field: stack.services
    value: azure-blob-storage
    name: Azure Blob Storage
    url: https://azure.microsoft.com/products/storage/blobs
    signals:
      - npm:@azure/storage-blob
      - pypi:azure-storage-blob
      - py:azure.storage.blob
      - go:github.com/Azure/azure-sdk-for-go/sdk/storage/azblob
      - jvm:com.azure.storage.blob
      - nuget:Azure.Storage.Blobs
      - selected-backend:azurestorage
      - terraform-resource:azurerm_storage_container
      - golang:gocloud.dev/blob/azureblob
      - py:storages.backends.azure_storage
      - string:"storages.backends.azure_storage"[role=source]
      - cloud-resource:Microsoft.Storage/storageAccounts/blobServices/containers
      - include:azure/storage/blobs.hpp

  - id: services/cloudflare-r2
    field: stack.services
    value: cloudflare-r2
    name: Cloudflare R2
    url: https://developers.cloudflare.com/r2
    signals:
      - selected-backend:r2
      - string:".r2.cloudflarestorage.com"[role=source]
      - terraform-resource:cloudflare_r2_bucket
      - service-host:r2.cloudflarestorage.com

  - id: services/cloudinary
    field: stack.services
    value: cloudinary
    name: Cloudinary
    url: https://cloudinary.com
    signals:
      - npm:{cloudinary,next-cloudinary,@cloudinary/*}
      - pypi:cloudinary
      - go:github.com/cloudinary/cloudinary-go
      - jvm:com.cloudinary
      - dotnet:CloudinaryDotNet
      - php:{Cloudinary,CloudinaryLabs}
      - configured(gem:cloudinary[scope=runtime])

  - id: services/contentful
    field: stack.services
    value: contentful
    name: Contentful
    url: https://www.contentful.com
    signals:
      - npm:{contentful,contentful-management,@contentful/*}
      - pypi:contentful
      - configured(gem:contentful[scope=runtime])
      - string:"graphql.contentful.com"[role=source]

  - id: services/datocms
    field: stack.services
    value: datocms
    name: DatoCMS
    url: https://www.datocms.com
    signals:
      - npm:{@datocms/*,react-datocms}

  - id: services/firebase-storage
    field: stack.services
    value: firebase-storage
    name: Cloud Storage for Firebase
    url: https://firebase.google.com/docs/storage
    signals:
      - npm:@react-native-firebase/storage
      - js:{firebase,firebase-admin}/storage
      - pub:firebase_storage
      - jvm:com.google.firebase.storage

  - id: services/gcs
    field: stack.services
    value: gcs
    name: Google Cloud Storage
    url: https://cloud.google.com/storage
    signals:
      - npm:@google-cloud/storage
      - pypi:{google-cloud-storage,gcsfs}
      - go:cloud.google.com/go/storage
      - string:"storages.backends.gcloud"[role=source]
      - selected-backend:gcs
      - golang:gocloud.dev/blob/gcsblob
      - gcp-service:{storage,gcs,cloudstorage}
      - include:google/cloud/storage
      - package:gcsfs and string:"gs://"

  - id: services/google-maps
    field: stack.services
    value: google-maps
    name: Google Maps Platform
    url: https://developers.google.com/maps
    signals:
      - npm:{@googlemaps/*,@react-google-maps/api,@vis.gl/react-google-maps,google-map-react,@angular/google-maps}
      - pypi:googlemaps
      - go:googlemaps.github.io/maps
      - jvm:{com.google.android.gms.maps,com.google.maps}
      - pub:google_maps_flutter
      - string:"maps.googleapis.com/maps/api"[role=source]
      - page-script:maps.googleapis.com

  - id: services/imagekit
    field: stack.services
    value: imagekit
    name: ImageKit
    url: https://imagekit.io
    signals:
      - npm:{imagekit,imagekitio-*,@imagekit/*}
      - pypi:imagekitio

  - id: services/mapbox
    field: stack.services
    value: mapbox
    name: Mapbox
    url: https://www.mapbox.com
    signals:
      - npm:{mapbox-gl,@mapbox/mapbox-sdk,@rnmapbox/maps}
      - jvm:com.mapbox.maps
      - pub:mapbox_maps_flutter
      - string:"api.mapbox.com"[role=source]

  - id: services/mux
    field: stack.services
    value: mux
    name: Mux
    url: https://www.mux.com
    signals:
      - npm:@mux/*
      - pypi:mux-python

  - id: services/notion
    field: stack.services
    value: notion
    name: Notion
    url: https://developers.notion.com
    signals:
      - npm:{@notionhq/client,notion-client}
      - pypi:notion-client
      - string:"api.notion.com/v1"[role=source]

  - id: services/pocketbase
    field: stack.services
    value: pocketbase
    name: PocketBase
    url: https://pocketbase.io
    signals:
      - npm:pocketbase
      - go:github.com/pocketbase/pocketbase
      - pub:pocketbase

  - id: services/prismic
    field: stack.services
    value: prismic
    name: Prismic
    url: https://prismic.io
    signals:
      - npm:@prismicio/*

  - id: services/s3
    field: stack.services
    value: s3
    name: Amazon S3 (or a compatible store)
    url: https://aws.amazon.com/s3
    signals:
      - npm:@aws-sdk/{client-s3,lib-storage,s3-request-presigner,s3-presigned-post}
      - npm:{minio,multer-s3,s3mini,@uppy/aws-s3,@tus/s3-store,@payloadcms/storage-s3}
      - code:"Bun.s3"
      - code:"Bun.S3Client"
      - pypi:{minio,s3fs}
      - py:{boto3.s3,boto.s3}
      - py:storages.backends.{s3,s3boto3}
      - go:{github.com/aws/aws-sdk-go-v2/service/s3,github.com/minio/minio-go}
      - golang:{github.com/aws/aws-sdk-go/service/s3,gocloud.dev/blob/s3blob}
      - cargo:{aws-sdk-s3,rust-s3,rusoto_s3}
      - package:{aws-sdk-s3,league/flysystem-aws-s3-v3,software.amazon.awssdk:s3,AWSSDK.S3,ex_aws_s3}
      - jvm:{io.awspring.cloud.s3,io.minio}
      - dotnet:{Amazon.S3,Minio}
      - php:{Aws\S3,AsyncAws\S3,League\Flysystem\AwsS3V3}
      - code:"Aws::S3"
      - code:"ExAws.S3"
      - code:"Shrine::Storage::S3"
      - code:"::disk('s3')"
      - code:'::disk("s3")'
      - string:"storages.backends.s3"[role=source]
      - gem:fog-aws and code:"Fog::Storage"
      - selected-backend:s3
      - image:**/{minio/minio,bitnami*/minio}
      - js:@payloadcms/plugin-cloud-storage/s3
      - npm:{nestjs-s3,nestjs-minio-client,next-s3-upload,@bradenmacdonald/s3-lite-client}
      - configured(npm:@strapi/provider-upload-aws-s3[scope=runtime])
      - golang:github.com/{rhnvrm/simples3,gofiber/storage/s3}
      - code:AmazonS3Builder
      - code:"services::S3"[language=rust]
      - code:"services::S3Config"[language=rust]
      - code:"Waffle.Storage.S3"
      - package:{fog-aws,carrierwave-aws} and (code:fog_credentials or code:aws_bucket)
      - pub:{minio,amplify_storage_s3}
      - string:"/s3/aws4_request"[role=source]
      - command:aws[args~"^s3 (sync|cp)"]
      - same_file(js:bun and code:S3Client)
      - same_file(code:"Storage::build(" and string:"'s3'")
      - serverless-event:s3
      - terraform-module:terraform-aws-modules/s3-bucket/aws
      - 'code:"storage: :s3"'
      - code:"createClient('s3')"
      - aws-service:s3
      - include:{aws/s3,aws/s3-crt,miniocpp}
      - jvm:{amazonica.aws.s3,aws.sdk.s3}
      - maven:com.cognitect.aws:s3
      - chart:minio

  - id: services/sanity
    field: stack.services
    value: sanity
    name: Sanity
    url: https://www.sanity.io
    signals:
      - npm:{sanity,next-sanity,@sanity/client,@sanity/astro}

  - id: services/storyblok
    field: stack.services
    value: storyblok
    name: Storyblok
    url: https://www.storyblok.com
    signals:
      - npm:{@storyblok/*,storyblok-js-client}

  - id: services/uploadthing
    field: stack.services
    value: uploadthing
    name: UploadThing
    url: https://uploadthing.com
    signals:
      - npm:{uploadthing,@uploadthing/*}

  - id: services/vercel-blob
    field: stack.services
    value: vercel-blob
    name: Vercel Blob
    url: https://vercel.com/docs/vercel-blob
    signals:
      - npm:@vercel/blob

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'cloudinary'
        gem 'algolia'
        gem 'contentful'
    expect:
      asserted: [cloudinary, algolia, contentful]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'cloudinary'
          gem 'algolia'
          gem 'contentful'
        end
    expect:
      not_asserted: [cloudinary, algolia, contentful]
  - name: fog-with-and-without-storage
    files:
      files/Gemfile: "gem 'fog-aws'\n"
      files/upload.rb: "Fog::Storage.new(provider: 'AWS')\n"
      servers/Gemfile: "gem 'fog-aws'\n"
      servers/boot.rb: "Fog::Compute.new(provider: 'AWS')\n"
    expect: {asserted: [files=s3], not_asserted: [servers=s3]}
  - name: s3-without-the-aws-sdk
    why: A general storage library is S3 only when it is asked for that back end.
    files:
      a/Cargo.toml: "[package]\nname = \"a\"\n[dependencies]\nobject_store = \"0.12\"\n"
      a/src/main.rs: "fn main() { object_store::aws::AmazonS3Builder::from_env(); }\n"
      b/Cargo.toml: "[package]\nname = \"b\"\n[dependencies]\nopendal = \"0.54\"\n"
      b/src/main.rs: "fn main() { opendal::services::Fs::default(); }\n"
      c/package.json: '{"name": "c"}'
      c/files.ts: "import { S3Client } from 'bun'\n"
      d/package.json: '{"name": "d"}'
      d/main.ts: "import { serve } from 'bun'\n"
      e/Gemfile: "gem 'carrierwave'\ngem 'fog-aws'\n"
      e/config/uploads.rb: "CarrierWave.configure { |c| c.fog_credentials = KEYS }\n"
    expect: {asserted: [a=s3, c=s3, e=s3], not_asserted: [b=s3, d=s3]}
